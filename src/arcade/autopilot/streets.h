/* The one-way streets that the autopilot keeps to. Rows run left and right in turn, and columns up
 * and down, so that each 2 x 2 block of cells is a small ring. An odd last row or column hangs on
 * the rim as a series of detours. Edges that wrap are not used.
 *
 * A snake on these streets cannot be trapped. A cell with one exit is the only way into that exit.
 * A cell with two shares both with a single other cell, from which the body can have entered only
 * one. So some exit of the head is free, or holds the tail. The twins are the one exception.
 *
 * A plain value, usable from any thread. */
#pragma once

#include "arcade/classic/rules.h"

/* The corner that stands for the whole edge of the board. */
#define SW_RIM SW_NO_CELL

typedef struct
{
  SwGrid grid;
  SwCell exits[SW_CLASSIC_MAX_CELLS][2]; /* a cell with one exit lists it twice */

  /* Each cell lies in a block, and at a corner where four blocks meet. Both are squares of four
   * cells, named by the top left one. */
  SwCell block[SW_CLASSIC_MAX_CELLS];
  SwCell corner[SW_CLASSIC_MAX_CELLS];

  /* No round trip visits all of an odd number of cells. Two cells of such a board are therefore
   * alternatives, with the same way in and the same way out. Otherwise both are SW_NO_CELL. */
  SwCell twins[2];
} SwStreets;

/* Lays them so that the starting snake faces the right way. */
void sw_streets_lay (SwStreets *streets, const SwGrid *grid);
