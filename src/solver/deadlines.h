/* Deadlines: leaving a pocket takes room to turn, so unless the game ends inside, its apples must
 * all be eaten before the snake has grown past a certain length. */
#pragma once

#include "solver/pockets.h"
#include "solver/solver.h"

/* What the pockets say about a position. */
typedef struct
{
  SwAppleSet apples; /* those left */

  /* The head may be inside these, but then it came in by the door. */
  const SwPockets *from_start;

  /* The head has been outside all of these since it last ate. NULL if that is not known. */
  const SwPockets *from_head;
} SwOutlook;

/* The apples that can be eaten next, and those that can be eaten last. */
typedef struct
{
  SwAppleSet first;
  SwAppleSet last;
} SwTourEnds;

/* Both sets are empty when no order of the apples meets the deadlines. */
SwTourEnds sw_outlook_find_ends (const SwOutlook *self);

/* The largest pocket with some of the apples but not all, and no cycle longer than `max_cycle`,
 * that the snake has outgrown: it can turn nowhere inside. It is one of `from_head`, or NULL. */
const SwPocket *sw_outlook_find_outgrown (const SwOutlook *self, int max_cycle);

/* What rules out eating all the apples, if it can be put simply. */
SwObstacle sw_outlook_find_obstacle (const SwOutlook *self);
