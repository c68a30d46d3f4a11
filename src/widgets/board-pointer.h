/* Turns pointer and touch events into the board's `cell-` signals. Only the board includes this. */
#pragma once

#include "widgets/board.h"

/* Lives inside its board. */
typedef struct
{
  SwBoard *board;
  GtkGesture *drag;
  SwCell hovered;
  SwCell held; /* the last cell of the press in progress, or SW_NO_CELL */
} SwBoardPointer;

void sw_board_pointer_install_signals (GType board_type);
void sw_board_pointer_init (SwBoardPointer *self, SwBoard *board);

/* Ends a hover and a press, because their cells are about to mean something else. */
void sw_board_pointer_reset (SwBoardPointer *self);
