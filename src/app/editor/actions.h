/* The "editor." actions, which buttons, menus and keys share. */
#pragma once

#include "app/editor/editor-page-private.h"

void sw_editor_actions_install (GtkWidgetClass *page_class);

/* Enables those that the draft allows. */
void sw_editor_actions_update (SwEditorPage *self);
