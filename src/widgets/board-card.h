/* Places a card, which is a child of a GtkOverlay that has a board somewhere under it. */
#pragma once

#include "core/grid.h"

#include <gtk/gtk.h>

/* Call once. It keeps the card off the pad, where one click too many would land on its buttons.
 * Only in a window too low for that does the card cover the pad, and then whatever is above. */
void sw_board_card_attach (GtkWidget *card, GtkWidget *board);

/* Where the card would hide more than half of the board, it covers `refuge` instead: a widget
 * beside or below the board, under the same overlay. */
void sw_board_card_set_refuge (GtkWidget *card, GtkWidget *refuge);

/* Moves the card to the half of the board that `cell` is not in. */
void sw_board_card_avoid (GtkWidget *card, const SwGrid *grid, SwCell cell);

/* The board gets the focus if the card had it. */
void sw_board_card_hide (GtkWidget *card, GtkWidget *board);
