/* The editor's three tabs, named "checks", "level" and "json". The last two are built when they are
 * first shown, and only the tab on show is measured. */
#pragma once

#include "model/editor/draft.h"
#include "model/editor/judge.h"

#include <gtk/gtk.h>

#define SW_TYPE_EDITOR_VIEWS (sw_editor_views_get_type ())
G_DECLARE_FINAL_TYPE (SwEditorViews, sw_editor_views, SW, EDITOR_VIEWS, GtkWidget)

void sw_editor_views_bind (SwEditorViews *self, SwDraft *draft, SwJudge *judge);

GtkStack *sw_editor_views_get_stack (SwEditorViews *self);

/* Shows a tab and gives it the keyboard. */
void sw_editor_views_enter (SwEditorViews *self, const char *name);

/* Takes in a number that has been typed and not confirmed. */
void sw_editor_views_commit (SwEditorViews *self);
