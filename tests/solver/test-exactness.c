/* Holds the solver equal to breadth-first search over the real rules. */
#include "solver/solver.h"
#include "support/random-levels.h"
#include "support/reference-search.h"

#define N_LEVELS 3000
#define MAX_STATES 20000

static void
check_position (SwSolver *solver, const SwState *state)
{
  const SwLevel *level = sw_solver_get_level (solver);
  const int expected = sw_reference_search (level, state, MAX_STATES);

  if (expected == SW_REFERENCE_GAVE_UP)
    return;

  g_autoptr (SwSolution) solution = sw_solver_solve (solver, state, NULL);
  SwState end = *state;

  if (expected == SW_REFERENCE_UNSOLVABLE)
    {
      g_assert_cmpint (solution->verdict, ==, SW_VERDICT_UNSOLVABLE);
      return;
    }

  g_assert_cmpint (solution->verdict, ==, SW_VERDICT_OPTIMAL);
  g_assert_cmpint (solution->steps, ==, expected);
  g_assert_cmpint (sw_solver_lower_bound (solver, state), <=, expected);
  g_assert_cmpint (sw_rules_play (level, &end, solution->moves, -1, SW_NO_LIMIT), ==, expected);
  g_assert_cmphex (end.apples, ==, 0);
}

static void
test_random_levels (void)
{
  SwRandom random = { 1 };

  for (int i = 0; i < N_LEVELS; i++)
    {
      g_autoptr (SwLevel) level = sw_test_random_level (&random);
      g_autoptr (SwSolver) solver = sw_solver_new (level);
      SwState state;

      sw_rules_start (level, &state);
      check_position (solver, &state);
      g_free (sw_test_random_walk (level, &state, &random, 5));
      check_position (solver, &state);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solver/random-levels", test_random_levels);
  return g_test_run ();
}
