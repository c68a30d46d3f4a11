/* Places a card in a GtkOverlay whose main child has a board at its top and the pad below. */
#pragma once

#include "core/grid.h"

#include <gtk/gtk.h>

/* Call once. It keeps the card off the pad, where one click too many would land on its buttons.
 * Only in a window too low for that does the card cover the pad, and then whatever is above. */
void sw_board_card_attach (GtkWidget *card, GtkWidget *board);

/* Moves the card to the half of the board that `cell` is not in. */
void sw_board_card_avoid (GtkWidget *card, const SwGrid *grid, SwCell cell);

/* The board gets the focus if the card had it. */
void sw_board_card_hide (GtkWidget *card, GtkWidget *board);
