/* The rows of the editor's short lists, which are filled afresh whenever they change. */
#pragma once

#include <adwaita.h>

void sw_rows_clear (GtkListBox *list);

/* Both texts are plain, and `subtitle` may be NULL. The list owns the row. */
AdwActionRow *sw_rows_append (GtkListBox *list, const char *title, const char *subtitle);

/* Makes a row or a button activate `action` with a number. */
void sw_rows_set_action (gpointer actionable, const char *action, int target);
