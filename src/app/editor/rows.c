#include "app/editor/rows.h"

void
sw_rows_clear (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

AdwActionRow *
sw_rows_append (GtkListBox *list, const char *title, const char *subtitle)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                    "title-lines", 4, "subtitle-lines", 2, NULL);

  /* Only now, or they would be read as markup first. */
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_set_subtitle (row, subtitle);
  gtk_list_box_append (list, GTK_WIDGET (row));
  return row;
}

void
sw_rows_set_action (gpointer actionable, const char *action, int target)
{
  gtk_actionable_set_action_target (actionable, "i", target);
  gtk_actionable_set_action_name (actionable, action);
}
