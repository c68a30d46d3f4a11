/* A row that becomes a column where its children do not fit side by side at their natural widths,
 * as with large text in a narrow window. In the row, the children that expand are equally wide and
 * share what is spare. Children are added in a template, and "spacing" sets the gaps. */
#pragma once

#include <gtk/gtk.h>

#define SW_TYPE_FOLD_BOX (sw_fold_box_get_type ())
G_DECLARE_FINAL_TYPE (SwFoldBox, sw_fold_box, SW, FOLD_BOX, GtkWidget)
