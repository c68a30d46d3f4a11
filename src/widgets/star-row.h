/* A row of stars, the first "earned" of "total" in gold and the rest hollow. Each is "size" pixels
 * across. Its accessible name says how many are earned. */
#pragma once

#include <gtk/gtk.h>

#define SW_TYPE_STAR_ROW (sw_star_row_get_type ())
G_DECLARE_FINAL_TYPE (SwStarRow, sw_star_row, SW, STAR_ROW, GtkWidget)

void sw_star_row_set_earned (SwStarRow *self, int earned);

/* Pops the earned stars in, one after another. */
void sw_star_row_celebrate (SwStarRow *self);
