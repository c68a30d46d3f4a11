/* What is wrong with a level, and what may not be meant. Any thread may call these.
 *
 * `solution` is what sw_solve_level() gave for the level. The result is a new array of SwFinding,
 * errors first.
 */
#pragma once

#include "core/pack.h"
#include "design/finding.h"
#include "solver/solver.h"

/* With the solution, this is the verdict after an edit. It makes no search: it reports a level that
 * is unsolvable or undecided, a limit under par, and apples that can only be last. */
GPtrArray *sw_check_quick (const SwLevel *level, const SwSolution *solution);

/* All of that, a loose limit, and idle walls and spikes, which takes a search for each. It gives up
 * within about a second, or at the time limit or stop callback of `limits` (which may be NULL), and
 * then adds SW_FINDING_UNFINISHED. */
GPtrArray *sw_check_full (const SwLevel *level, const SwSolution *solution,
                          const SwSolverLimits *limits);

/* For each level of the pack, the index of the first one that is the same board, turned or mirrored
 * or not: its own unless it is a duplicate. Free with g_free(). */
int *sw_check_find_originals (const SwPack *pack);

/* The warning for a level that repeats `original`, which people know as level `number`. */
SwFinding *sw_check_describe_duplicate (const SwLevel *original, int number);
