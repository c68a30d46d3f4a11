/* The rows of the Checks tab. Their lists change with every edit, so rows are kept and refilled. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

#define SW_TYPE_CHECK_ROW (sw_check_row_get_type ())
G_DECLARE_FINAL_TYPE (SwCheckRow, sw_check_row, SW, CHECK_ROW, GtkListBoxRow)

/* The texts are plain, and all but the title may be NULL. */
typedef struct
{
  const char *title;
  const char *subtitle;
  const char *tooltip;
  int number; /* shown before the title, unless it is 0 */

  const char *action;
  int target;
  bool is_inert; /* choosing it does nothing */

  const char *fix; /* the label of a button for "editor.fix" */
  int fix_target;
} SwCheckItem;

void sw_check_rows_set (GtkListBox *list, int index, const SwCheckItem *item);

/* Hides the rows after the first `count`. */
void sw_check_rows_end (GtkListBox *list, int count);
