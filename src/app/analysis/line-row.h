/* One side line in a list: where it leaves the game, its first moves, and the grade of the first.
 */
#pragma once

#include "model/review/review.h"

#include <gtk/gtk.h>

#define SW_TYPE_LINE_ROW (sw_line_row_get_type ())
G_DECLARE_FINAL_TYPE (SwLineRow, sw_line_row, SW, LINE_ROW, GtkBox)

/* It follows the review. Its buttons go to the line, and remove it. */
GtkWidget *sw_line_row_new (SwLine *line, SwReview *review);
