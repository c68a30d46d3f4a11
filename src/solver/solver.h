/* The exact solver: the fewest steps that win from any position, ignoring the step limit.
 *
 * A solver is kept for one level and reuses what it learnt between questions. One thread may use it
 * at a time. It sees only limits and a stop callback, so callers decide where it runs.
 */
#pragma once

#include "core/rules.h"
#include "core/stars.h"

#define SW_SOLVER_DEFAULT_BYTES ((gsize) 512 << 20)

typedef struct SwSolver SwSolver;

/* Zero means no limit, except that `max_bytes` then is SW_SOLVER_DEFAULT_BYTES. */
typedef struct
{
  double max_seconds;
  gsize max_bytes;
  guint64 max_work; /* in units that count the same on every machine */
  bool (*should_stop) (gpointer data);
  gpointer stop_data;

  /* The search ends once it has proved that no win takes this many more steps or fewer. The verdict
   * is then UNKNOWN, with `lower_bound` above it. That is much quicker than the exact answer. */
  int max_steps;
} SwSolverLimits;

typedef enum
{
  SW_VERDICT_UNKNOWN, /* a limit was reached first */
  SW_VERDICT_OPTIMAL,
  SW_VERDICT_UNSOLVABLE,
} SwVerdict;

/* Why no win exists. */
typedef enum
{
  SW_OBSTACLE_NONE,       /* a win may exist, or only the search shows that none does */
  SW_OBSTACLE_WALLED_OFF, /* cells[0] is an apple that the head cannot get to */
  SW_OBSTACLE_TWO_LAST,   /* cells[0] and cells[1] are apples that both have to be last */
} SwObstacleKind;

typedef struct
{
  SwObstacleKind kind;
  SwCell cells[2];
} SwObstacle;

typedef struct
{
  SwVerdict verdict;
  char *moves;     /* the best win found, NULL if there is none */
  int steps;       /* the length of `moves` */
  int lower_bound; /* no win is shorter */
  SwObstacle obstacle;
  guint64 work;
} SwSolution;

SwSolver *sw_solver_new (const SwLevel *level);
void sw_solver_free (SwSolver *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwSolver, sw_solver_free)

const SwLevel *sw_solver_get_level (const SwSolver *self);

/* Solves from `state`, which play must be able to reach, or from the level's start when that is
 * NULL. `limits` may be NULL. Of equally short wins the optimal one is always the first in the
 * order up, right, down, left, whatever the solver has been asked before. */
SwSolution *sw_solver_solve (SwSolver *self, const SwState *state, const SwSolverLimits *limits);

/* No win from `state` takes fewer steps than this, which is above SW_MAX_STEPS where it is plain
 * that there is none. It does not search, so it is cheap enough to prune a caller's own search. */
int sw_solver_lower_bound (SwSolver *self, const SwState *state);

/* One question about a level's start. */
SwSolution *sw_solve_level (const SwLevel *level, const SwSolverLimits *limits);

void sw_solution_free (SwSolution *solution);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwSolution, sw_solution_free)

/* The par that a solution from the level's start gives. */
SwPar sw_solution_to_par (const SwSolution *solution);

/* The solver looks no further than SW_MAX_STEPS. This says whether the level is so large that
 * UNSOLVABLE should not be worded as if no longer win existed either. */
bool sw_solver_may_miss_long_wins (const SwLevel *level);

/* A translated sentence that says why the position cannot be won. */
char *sw_obstacle_describe (const SwObstacle *obstacle, const SwLevel *level);
