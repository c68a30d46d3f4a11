/* The first shortest way, taking moves in the order U, R, D, L.
 *
 * The solver is faster at finding par, but knows no other goal and no head without a body, and
 * where it gives up changes as it is tuned. A seed must always give the same level, so the
 * generator and the rating build on this.
 */
#pragma once

#include "design/search/position.h"

#define SW_NO_WAY (-1)      /* proved: there is none within the steps given */
#define SW_WAY_UNKNOWN (-2) /* the effort ran out */

typedef enum
{
  SW_GOAL_WIN,
  SW_GOAL_ANY_APPLE,
} SwGoal;

typedef struct
{
  SwGoal goal;
  int min_steps; /* the caller knows that no way is shorter */
  int max_steps;
} SwQuest;

/* Returns the way's length, appends it to `moves` (which may be NULL) and leaves `position` at its
 * end; or returns one of the two failures and changes nothing. */
int sw_shortest_way (const SwCourse *course, SwPosition *position, SwQuest quest, SwEffort *effort,
                     GString *moves);

/* The steps that the nearest-apple player takes to win within `limit`, or one of the failures. */
int sw_nearest_apple_steps (const SwCourse *course, const SwPosition *start, int limit,
                            SwEffort *effort);
