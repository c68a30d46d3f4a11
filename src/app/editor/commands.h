/* The editor's actions that need nothing but the draft and its judge, and its keyboard shortcuts.
 */
#pragma once

#include "app/shortcuts.h"
#include "model/editor/draft.h"
#include "model/editor/judge.h"

/* Runs the action of that name, which has to be one that edits the draft. */
void sw_editor_commands_edit (const char *name, int parameter, SwDraft *draft, SwJudge *judge);

void sw_editor_commands_bind_keys (GtkWidgetClass *page_class);
void sw_editor_commands_list_keys (SwShortcuts *shortcuts);
