#include "solver/hint.h"

#include <string.h>

typedef enum
{
  FIT_UNKNOWN,
  FIT_YES,
  FIT_NO,
} Fit;

/* The questions behind one hint, and what is left of the limits that they share. */
typedef struct
{
  SwSolver *solver;
  const char *played;
  int limit;
  SwSolverLimits limits;
} Inquiry;

int
sw_hint_length (int remaining)
{
  return CLAMP (remaining / 2, 1, SW_HINT_STEPS);
}

/* A limit that is used up stays just above zero, which would mean that there is none. */
static void
spend (SwSolverLimits *limits, gint64 microseconds, guint64 work)
{
  if (limits->max_seconds > 0)
    limits->max_seconds =
        MAX (limits->max_seconds - (double) microseconds / G_USEC_PER_SEC, G_MINDOUBLE);
  if (limits->max_work > 0)
    limits->max_work -= MIN (work, limits->max_work - 1);
}

/* Whether a win fits the limit after `cursor` moves. If so, `hint` shows how it starts. */
static Fit
ask (Inquiry *inquiry, int cursor, SwHint *hint)
{
  const SwLevel *level = sw_solver_get_level (inquiry->solver);
  SwState state;

  sw_rules_start (level, &state);
  sw_rules_play (level, &state, inquiry->played, cursor, SW_NO_LIMIT);

  const int steps_left = inquiry->limit - state.steps;

  if (steps_left <= 0 && state.apples != 0)
    return FIT_NO;

  inquiry->limits.max_steps = MAX (steps_left, 0);

  const gint64 began = g_get_monotonic_time ();
  g_autoptr (SwSolution) solution = sw_solver_solve (inquiry->solver, &state, &inquiry->limits);

  spend (&inquiry->limits, g_get_monotonic_time () - began, solution->work);
  if (solution->verdict == SW_VERDICT_UNSOLVABLE || solution->lower_bound > steps_left)
    return FIT_NO;
  if (solution->moves == NULL || solution->steps > steps_left)
    return FIT_UNKNOWN;

  hint->best_known = solution->lower_bound < solution->steps;
  g_strlcpy (hint->moves, solution->moves, (gsize) sw_hint_length (solution->steps) + 1);
  return FIT_YES;
}

/* Once no win fits, none fits after any further move, so bisection finds the last that did. */
static SwHint
find_way_back (Inquiry *inquiry, int lost)
{
  int fits = -1;

  while (lost - fits > 1)
    {
      const int middle = (fits + lost) / 2;
      SwHint unused;
      const Fit fit = ask (inquiry, middle, &unused);

      if (fit == FIT_UNKNOWN)
        return (SwHint){ .kind = SW_HINT_GAVE_UP };

      *(fit == FIT_YES ? &fits : &lost) = middle;
    }

  if (fits < 0)
    return (SwHint){ .kind = SW_HINT_UNSOLVABLE };

  return (SwHint){ .kind = SW_HINT_GO_BACK, .cursor = fits };
}

SwHint
sw_hint_find (SwSolver *solver, const char *played, int limit, const SwSolverLimits *limits)
{
  Inquiry inquiry = {
    .solver = solver,
    .played = played,
    .limit = limit == SW_NO_LIMIT ? SW_MAX_STEPS : limit,
    .limits = limits != NULL ? *limits : (SwSolverLimits){ 0 },
  };
  const int cursor = (int) strlen (played);
  SwHint hint = { .kind = SW_HINT_MOVES };
  const Fit fit = ask (&inquiry, cursor, &hint);

  if (fit == FIT_NO)
    return find_way_back (&inquiry, cursor);

  return fit == FIT_YES ? hint : (SwHint){ .kind = SW_HINT_GAVE_UP };
}
