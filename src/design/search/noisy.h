/* The noisy player, whose chance of winning is a level's difficulty.
 *
 * It never makes a move that it can see to be fatal. Among the others it mostly heads for the
 * nearest apple, sometimes for another one, and now and then just wanders.
 */
#pragma once

#include "design/search/position.h"

/* The positions followed at each step for a difficulty that is shown, and for a rough one. */
#define SW_NOISY_FINE 512
#define SW_NOISY_ROUGH 24

typedef struct
{
  SwPosition after;
  SwDirection move;
  double chance;
} SwChoice;

typedef struct
{
  int limit;
  const char *guide; /* a win within the limit */
  int width;
} SwNoisyRun;

/* Fills in what the player may do next, and returns how many choices that is. */
int sw_noisy_choose (const SwCourse *course, const SwPosition *position,
                     SwChoice choices[SW_N_DIRECTIONS]);

/* The chance that one try wins within the limit: exact while no step has more than `width`
 * positions that could still win, else an unbiased, seeded estimate. Negative when the effort ran
 * out. */
double sw_noisy_win_chance (const SwCourse *course, const SwPosition *start, SwNoisyRun run,
                            SwEffort *effort);

/* The binary logarithm of the tries that `chance` calls for, in tenths and at most 9,999. */
int sw_noisy_log_tries (double chance);
