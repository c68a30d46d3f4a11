/* A scrolling grid of equally high cards, with a cursor that the arrow keys move.
 *
 * Only the cards in view exist, and the cursor's. GtkGridView keeps thirty rows bound whatever its
 * size, which is too many to solve and draw, or to bind within a frame when the scrollbar is
 * dragged.
 */
#pragma once

#include "widgets/card-pool.h"

#define SW_TYPE_CARD_GRID (sw_card_grid_get_type ())
G_DECLARE_FINAL_TYPE (SwCardGrid, sw_card_grid, SW, CARD_GRID, GtkWidget)

/* Call once, before anything else. */
void sw_card_grid_set_source (SwCardGrid *self, SwCardSource source);

/* For cards that grow with the text by themselves. Without it, there are as many columns as a tile
 * box would have. */
void sw_card_grid_set_max_columns (SwCardGrid *self, int max_columns);

/* Binds the cards afresh, also when the count is the same. */
void sw_card_grid_set_count (SwCardGrid *self, int count);

/* -1 when the grid is empty. */
int sw_card_grid_get_cursor (SwCardGrid *self);

/* Scrolls to it, as soon as the grid has a size. Grabbing the grid's focus focuses its card, or
 * the first child of a card that is not focusable. */
void sw_card_grid_set_cursor (SwCardGrid *self, int position);
