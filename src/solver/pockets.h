/* Pockets: regions that the snake can enter and leave through one cell only, the door.
 *
 * Which side of a door is the pocket depends on where one stands. Doors cut the board into blocks,
 * and the pockets are the same from anywhere in a block.
 */
#pragma once

#include "solver/board.h"

/* Pockets are nested or disjoint, so this many hold different apples at most. */
#define SW_MAX_POCKETS (2 * SW_MAX_APPLES)

typedef struct
{
  SwAppleSet apples;
  int cycle; /* no cycle inside is longer */
  int room;  /* no snake that is about to leave is longer */
  SwCell door;
  SwCell block; /* the one next to the door */
} SwPocket;

/* The block of a cell that can be reached. A door counts with the block that leads to it. */
typedef struct
{
  SwAppleSet apples_behind; /* in the block and beyond it */
  SwCell door;
  SwCell block; /* a cell next to the door, which serves as its name */
} SwBlockCell;

typedef struct
{
  const SwBoard *board;
  SwAppleSet reachable;

  /* Those with apples, and too small for the snake to turn in at its final length. */
  SwPocket pockets[SW_MAX_POCKETS];
  int n_pockets;

  SwBlockCell cells[];
} SwPockets;

/* As seen from the level's start. It borrows `board`, and is freed with g_free(). */
SwPockets *sw_pockets_new (const SwBoard *board);

/* As seen from one of the blocks of `others`. */
SwPockets *sw_pockets_new_from_block (const SwPockets *others, SwCell block);
