/* What can be done with a whole pack: the "pack" actions in the menu of a page
 * whose subject is an SwPackEntry. */
#pragma once

#include "app/page.h"

void sw_pack_commands_install (GtkWidgetClass *page_class);

/* Turns off those that a shipped pack does not allow. */
void sw_pack_commands_enable (SwPage *page);
