/* What the solver says when it may not finish, and on levels as large as they come. */
#include "solver/solver.h"
#include "support/level-families.h"

#include <string.h>

/* Levels of their families that can be won. */
#define HARD_MAZE 8
#define OPEN_LIMITS 0
#define HARD_LABYRINTH 0

static void
assert_wins (const SwLevel *level, const SwSolution *solution)
{
  SwState state;

  g_assert_nonnull (solution->moves);
  g_assert_cmpint (strlen (solution->moves), ==, solution->steps);
  g_assert_cmpint (solution->lower_bound, <=, solution->steps);

  sw_rules_start (level, &state);
  g_assert_cmpint (sw_rules_play (level, &state, solution->moves, -1, SW_NO_LIMIT), ==,
                   solution->steps);
  g_assert_cmphex (state.apples, ==, 0);
}

static void
test_more_work_narrows_the_bounds (void)
{
  g_autoptr (SwLevel) level = sw_family_make_level (SW_FAMILY_LABYRINTH, HARD_LABYRINTH);
  g_autoptr (SwSolution) none = sw_solve_level (level, &(SwSolverLimits){ .max_work = 1 });
  g_autoptr (SwSolution) some = sw_solve_level (level, &(SwSolverLimits){ .max_work = 200000 });
  g_autoptr (SwSolution) more = sw_solve_level (level, &(SwSolverLimits){ .max_work = 1500000 });

  g_assert_cmpint (none->verdict, ==, SW_VERDICT_UNKNOWN);
  g_assert_cmpint (sw_solution_to_par (none).kind, ==, SW_PAR_UNKNOWN);
  g_assert_cmpint (more->verdict, ==, SW_VERDICT_UNKNOWN);
  g_assert_cmpint (sw_solution_to_par (more).kind, ==, SW_PAR_BEST_KNOWN);
  g_assert_cmpint (sw_solution_to_par (more).steps, ==, more->steps);

  assert_wins (level, some);
  assert_wins (level, more);
  g_assert_cmpint (none->lower_bound, <, some->lower_bound);
  g_assert_cmpint (some->lower_bound, <, more->lower_bound);
  g_assert_cmpint (more->steps, <, some->steps);
  g_assert_cmpuint (more->work, <, 1510000);
}

static void
test_time_runs_out (void)
{
  g_autoptr (SwLevel) level = sw_family_make_level (SW_FAMILY_LABYRINTH, HARD_LABYRINTH);
  g_autoptr (SwSolution) solution =
      sw_solve_level (level, &(SwSolverLimits){ .max_seconds = 0.05 });

  g_assert_cmpint (solution->verdict, ==, SW_VERDICT_UNKNOWN);
  g_assert_cmpint (solution->lower_bound, >, level->n_apples);
}

static bool
count_down (gpointer data)
{
  int *calls_left = data;

  return --*calls_left <= 0;
}

static void
test_stops_when_told (void)
{
  g_autoptr (SwLevel) level = sw_family_make_level (SW_FAMILY_LABYRINTH, HARD_LABYRINTH);
  int calls_left = 50;
  const SwSolverLimits limits = { .should_stop = count_down, .stop_data = &calls_left };
  g_autoptr (SwSolution) solution = sw_solve_level (level, &limits);

  g_assert_cmpint (solution->verdict, ==, SW_VERDICT_UNKNOWN);
  g_assert_cmpint (calls_left, ==, 0);
  g_assert_cmpuint (solution->work, <, 150000);
}

/* A solver that has filled its memory makes room, and still has the right answers. */
static void
test_memory_runs_out (void)
{
  g_autoptr (SwLevel) level = sw_family_make_level (SW_FAMILY_MAZE, HARD_MAZE);
  g_autoptr (SwSolver) solver = sw_solver_new (level);
  const SwSolverLimits limits = { .max_bytes = 1 << 20 };
  g_autoptr (SwSolution) first = sw_solver_solve (solver, NULL, &limits);
  g_autoptr (SwSolution) again = sw_solver_solve (solver, NULL, &limits);
  g_autoptr (SwSolution) best = sw_solver_solve (solver, NULL, NULL);

  g_assert_cmpint (first->verdict, ==, SW_VERDICT_UNKNOWN);
  g_assert_cmpuint (again->work, ==, first->work);
  g_assert_cmpint (best->verdict, ==, SW_VERDICT_OPTIMAL);
  assert_wins (level, first);
  assert_wins (level, best);
  g_assert_cmpint (first->lower_bound, <=, best->steps);
  g_assert_cmpint (best->steps, <=, first->steps);
}

static void
test_largest_level (void)
{
  g_autoptr (SwLevel) level = sw_family_make_level (SW_FAMILY_LIMITS, OPEN_LIMITS);
  g_autoptr (SwSolution) solution = sw_solve_level (level, NULL);

  g_assert_cmpint (level->length + level->n_apples, ==, SW_MAX_LENGTH);
  g_assert_cmpint (sw_solution_to_par (solution).kind, ==, SW_PAR_PROVED);
  assert_wins (level, solution);
}

/* One corridor that winds over the whole board, so that distances are as long as they get. */
static void
test_longest_corridor (void)
{
  g_autoptr (SwLevel) level = sw_level_new ((SwGrid){ SW_MAX_SIDE, SW_MAX_SIDE - 1 });
  const int n_lanes = SW_MAX_SIDE / 2;

  for (int lane = 1; lane < n_lanes; lane++)
    {
      for (int x = lane % 2 == 0; x < SW_MAX_SIDE - lane % 2; x++)
        sw_level_set_tile (level, sw_grid_cell (&level->grid, 2 * lane - 1, x), SW_TILE_WALL);
      sw_level_set_tile (level, sw_grid_cell (&level->grid, 2 * lane, 0), SW_TILE_APPLE);
    }

  g_autoptr (SwSolution) solution = sw_solve_level (level, NULL);

  g_assert_cmpint (solution->verdict, ==, SW_VERDICT_OPTIMAL);
  g_assert_cmpint (solution->steps, ==, n_lanes * (SW_MAX_SIDE + 1) - 2);
  assert_wins (level, solution);
}

/* Asking about every position of a win costs less than a few solves from nothing. */
static void
test_kept_solver_reuses_its_work (void)
{
  g_autoptr (SwLevel) level = sw_family_make_level (SW_FAMILY_HUGE, 4);
  g_autoptr (SwSolver) solver = sw_solver_new (level);
  g_autoptr (SwSolution) whole = sw_solver_solve (solver, NULL, NULL);
  guint64 work = 0;
  SwState state;

  sw_rules_start (level, &state);
  while (sw_rules_play (level, &state, whole->moves + state.steps, 1, SW_NO_LIMIT) == 1)
    {
      g_autoptr (SwSolution) rest = sw_solver_solve (solver, &state, NULL);

      g_assert_cmpstr (rest->moves, ==, whole->moves + state.steps);
      work += rest->work;
    }

  g_assert_cmpuint (work, <, 3 * whole->work);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/limits/more-work-narrows-the-bounds", test_more_work_narrows_the_bounds);
  g_test_add_func ("/limits/time-runs-out", test_time_runs_out);
  g_test_add_func ("/limits/stops-when-told", test_stops_when_told);
  g_test_add_func ("/limits/memory-runs-out", test_memory_runs_out);
  g_test_add_func ("/limits/largest-level", test_largest_level);
  g_test_add_func ("/limits/longest-corridor", test_longest_corridor);
  g_test_add_func ("/limits/kept-solver-reuses-its-work", test_kept_solver_reuses_its_work);
  return g_test_run ();
}
