/* Pockets: regions that the snake can enter and leave through one cell only, the door.
 *
 * Leaving takes room to turn, so a pocket has a deadline: unless the game ends inside, its apples
 * must all be eaten before the snake has grown past a certain length.
 */
#pragma once

#include "solver/board.h"
#include "solver/solver.h"

typedef struct
{
  SwAppleSet apples;
  int deadline; /* the greatest length at which the snake can leave with all of them eaten */
} SwPocket;

typedef struct
{
  const SwBoard *board;
  SwAppleSet reachable;

  /* By rising deadline. Any two are nested or disjoint, and no two hold the same apples. */
  SwPocket pockets[2 * SW_MAX_APPLES];
  int n_pockets;
} SwPockets;

/* The apples that the deadlines allow to be eaten next, and those they allow to be eaten last. */
typedef struct
{
  SwAppleSet first;
  SwAppleSet last;
} SwTourEnds;

void sw_pockets_init (SwPockets *self, const SwBoard *board);

/* Both sets are empty when no order of `apples` meets the deadlines. */
SwTourEnds sw_pockets_get_ends (const SwPockets *self, SwAppleSet apples);

/* What rules out eating all of `apples`, if it can be put simply. */
SwObstacle sw_pockets_find_obstacle (const SwPockets *self, SwAppleSet apples);
