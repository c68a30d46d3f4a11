/* Holds the solver, and each of its searches alone, equal to breadth-first search over the rules.
 */
#include "solver/prover.h"
#include "solver/scout.h"
#include "support/level-families.h"
#include "support/maps.h"
#include "support/random-levels.h"
#include "support/reference-search.h"

#include <string.h>

#define MAX_STATES 20000
#define POSITIONS_PER_LEVEL 3
#define POSITIONS_PER_LARGE_LEVEL 10
#define TINY_TURN 7
#define TUNNELS_ONE_IN 11

/* A position, and what the reference search says about it. */
typedef struct
{
  const SwLevel *level;
  SwState state;
  int steps;
  const char *moves; /* NULL when it is unsolvable */
} Case;

/* `kept` has been asked about the level's earlier cases. */
typedef void (*Check) (const Case *c, SwSolver *kept);

typedef struct
{
  Check check;
  int n_levels;
} Property;

static void
assert_wins (const Case *c, const char *moves)
{
  SwState end = c->state;

  g_assert_cmpint (sw_rules_play (c->level, &end, moves, -1, SW_NO_LIMIT), ==, strlen (moves));
  g_assert_cmphex (end.apples, ==, 0);
}

static void
check_answer (const Case *c, SwSolver *kept)
{
  g_autoptr (SwSolution) solution = sw_solver_solve (kept, &c->state, NULL);

  g_assert_cmpstr (solution->moves, ==, c->moves);
  if (c->moves == NULL)
    {
      g_assert_cmpint (solution->verdict, ==, SW_VERDICT_UNSOLVABLE);
      return;
    }

  g_assert_cmpint (solution->verdict, ==, SW_VERDICT_OPTIMAL);
  g_assert_cmpint (solution->steps, ==, c->steps);
  g_assert_cmpint (solution->lower_bound, ==, c->steps);

  /* By now the bounds along the way hold all that the search has learnt. */
  for (SwState state = c->state; state.apples != 0;)
    {
      const int made = state.steps - c->state.steps;

      g_assert_cmpint (sw_solver_lower_bound (kept, &state), <=, c->steps - made);
      sw_rules_play (c->level, &state, c->moves + made, 1, SW_NO_LIMIT);
    }
}

static void
check_cut_off (const Case *c, SwSolver *kept)
{
  if (c->moves == NULL || c->steps < 2)
    return;

  const SwSolverLimits too_few = { .max_steps = c->steps - 1 };
  const SwSolverLimits enough = { .max_steps = c->steps };
  g_autoptr (SwSolution) refused = sw_solver_solve (kept, &c->state, &too_few);
  g_autoptr (SwSolution) found = sw_solver_solve (kept, &c->state, &enough);

  g_assert_cmpint (refused->verdict, ==, SW_VERDICT_UNKNOWN);
  g_assert_cmpint (refused->lower_bound, ==, c->steps);
  g_assert_cmpint (found->verdict, ==, SW_VERDICT_OPTIMAL);
  g_assert_cmpstr (found->moves, ==, c->moves);
}

/* Whatever is cut short says nothing false, and leaves nothing false behind. */
static void
check_interruptions (const Case *c, SwSolver *kept)
{
  for (guint64 work = 1; work < 1000; work *= 3)
    {
      const SwSolverLimits limits = { .max_work = work };
      g_autoptr (SwSolution) solution = sw_solver_solve (kept, &c->state, &limits);

      if (c->moves != NULL)
        {
          g_assert_cmpint (solution->verdict, !=, SW_VERDICT_UNSOLVABLE);
          g_assert_cmpint (solution->lower_bound, <=, c->steps);
        }
      if (solution->moves != NULL)
        assert_wins (c, solution->moves);
    }

  check_answer (c, kept);
}

static void
run_prover (const Case *c, SwQuestion *question)
{
  g_auto (SwProver) prover;

  sw_prover_init (&prover, question);
  for (guint64 turn = TINY_TURN; !sw_question_is_answered (question); turn++)
    {
      sw_meter_begin_turn (&question->meter, turn);
      sw_prover_run (&prover);
    }

  g_assert_cmpstr (question->moves, ==, c->moves);
}

static void
run_scout (const Case *c, SwQuestion *question, int sight)
{
  SwScout *scout = sw_scout_new (question, sight, 2 * SW_SCOUT_NO_GREED);
  const SwScoutResult result = sw_scout_run (scout);

  sw_scout_free (scout);
  if (c->moves != NULL)
    g_assert_cmpint (result, ==, SW_SCOUT_ARRIVED);
  else if (sight == SW_MAX_LENGTH)
    g_assert_cmpint (question->lower_bound, ==, SW_FAR);

  if (question->moves != NULL)
    assert_wins (c, question->moves);
}

static void
check_searches_alone (const Case *c, SwSolver *kept)
{
  static const int SIGHTS[] = { 0, 4, SW_MAX_LENGTH };
  SwBoard board;

  if (c->state.apples == 0)
    return;

  sw_board_init (&board, c->level);

  g_autofree SwPockets *pockets = sw_pockets_new (&board);
  SwStages *stages = sw_stages_new (pockets);
  g_auto (SwQuestion) question;

  sw_question_init (&question, stages, &c->state, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (SIGHTS) && !sw_question_is_answered (&question); i++)
    run_scout (c, &question, SIGHTS[i]);
  if (c->moves != NULL)
    run_prover (c, &question);

  sw_stages_free (stages);
  sw_board_clear (&board);
}

static SwLevel *
make_level (SwRandom *random, int number)
{
  if (number % TUNNELS_ONE_IN == 0)
    return sw_family_make_level (SW_FAMILY_TUNNELS, number / TUNNELS_ONE_IN);
  if (number % 2 == 0)
    return sw_test_random_level (random);

  return sw_family_make_level (number % 4 == 1 ? SW_FAMILY_CLOSETS : SW_FAMILY_WARREN, number / 4);
}

/* Each next position is some way along the last one's win, and then a few moves astray. */
static void
walk_on (Case *c, SwRandom *random)
{
  if (c->moves != NULL)
    sw_rules_play (c->level, &c->state, c->moves, sw_random_below (random, c->steps / 2 + 1),
                   SW_NO_LIMIT);

  g_free (sw_test_random_walk (c->level, &c->state, random, sw_random_between (random, 1, 4)));
}

static void
test_property (gconstpointer data)
{
  const Property *property = data;
  const int n_levels = property->n_levels * (g_test_thorough () ? 50 : 1);
  SwRandom random = { (guint64) property->n_levels };
  int n_solvable = 0;
  int n_unsolvable = 0;

  for (int number = 0; number < n_levels; number++)
    {
      g_autoptr (SwLevel) level = make_level (&random, number);
      g_autoptr (SwSolver) kept = sw_solver_new (level);
      Case c = { level };

      sw_rules_start (level, &c.state);
      for (int i = 0; i < POSITIONS_PER_LEVEL; i++)
        {
          g_autofree char *moves = NULL;

          c.steps = sw_reference_find_moves (level, &c.state, MAX_STATES, &moves);
          c.moves = moves;
          if (c.steps != SW_REFERENCE_GAVE_UP)
            property->check (&c, kept);

          n_solvable += moves != NULL;
          n_unsolvable += c.steps == SW_REFERENCE_UNSOLVABLE;
          walk_on (&c, &random);
        }
    }

  g_assert_cmpint (n_solvable, >, n_levels / 2);
  g_assert_cmpint (n_unsolvable, >, n_levels / 2);
}

/* Takes over `level`. */
static void
check_level (SwLevel *level)
{
  g_autoptr (SwSolver) solver = sw_solver_new (level);
  g_autofree char *moves = NULL;
  Case c = { level };

  sw_rules_start (level, &c.state);
  c.steps = sw_reference_find_moves (level, NULL, 0, &moves);
  c.moves = moves;
  g_assert_nonnull (moves);
  check_answer (&c, solver);
  sw_level_unref (level);
}

/* A cycle round an odd side that wraps has an odd length, and the snake fills this one. */
static void
test_odd_cycle (void)
{
  check_level (sw_test_level_from_wrapping_map ("v##/S#A/A##"));
}

static void
test_finale_with_apples_eaten_earlier (void)
{
  check_level (sw_test_level_from_map ("Av#..A../AS#..#../#.##.##./A......./.A#..#A./.#######"));
}

static SwLevel *
turn_half_round (const SwLevel *level)
{
  SwLevel *turned = sw_level_new (level->grid);
  const int last = sw_grid_size (&level->grid) - 1;

  for (int cell = 0; cell <= last; cell++)
    sw_level_set_tile (turned, (SwCell) (last - cell), level->tiles[cell]);
  for (int i = 0; i < level->length; i++)
    turned->snake[i] = (SwCell) (last - level->snake[i]);

  turned->length = level->length;
  turned->facing = sw_direction_opposite (level->facing);
  return turned;
}

/* These are beyond the reference search. Turned round, every table and choice is in another order.
 */
static void
test_large_levels_turned_round (void)
{
  const SwSolverLimits limits = { .max_work = 60000 };
  int n_compared = 0;

  for (SwFamily family = SW_FAMILY_MEDIUM; family <= SW_FAMILY_HUGE; family++)
    for (int number = 0; number < (g_test_thorough () ? 500 : 10); number++)
      {
        g_autoptr (SwLevel) level = sw_family_make_level (family, number);
        g_autoptr (SwLevel) turned = turn_half_round (level);
        g_autoptr (SwSolution) a = sw_solve_level (level, &limits);
        g_autoptr (SwSolution) b = sw_solve_level (turned, &limits);

        if (a->verdict == SW_VERDICT_UNKNOWN || b->verdict == SW_VERDICT_UNKNOWN)
          continue;

        g_assert_cmpint (a->verdict, ==, b->verdict);
        g_assert_cmpint (a->steps, ==, b->steps);
        n_compared++;
      }

  g_assert_cmpint (n_compared, >, 60);
}

/* Asks `kept` about a position near the win `moves`, first cut short and then in full. Returns
 * whether there was an answer to compare with that of a new solver. */
static bool
compare_with_new_solver (SwSolver *kept, const char *moves, SwRandom *random)
{
  const SwSolverLimits ample = { .max_work = 60000 };
  const SwSolverLimits scant = { .max_work = (guint64) sw_random_between (random, 1, 3000),
                                 .max_steps = sw_random_below (random, 100) };
  const SwLevel *level = sw_solver_get_level (kept);
  g_autoptr (SwSolver) fresh = sw_solver_new (level);
  SwState state;

  sw_rules_start (level, &state);
  sw_rules_play (level, &state, moves, sw_random_below (random, (int) strlen (moves)), SW_NO_LIMIT);
  g_free (sw_test_random_walk (level, &state, random, sw_random_below (random, 8)));
  sw_solution_free (sw_solver_solve (kept, &state, &scant));

  g_autoptr (SwSolution) a = sw_solver_solve (kept, &state, &ample);
  g_autoptr (SwSolution) b = sw_solver_solve (fresh, &state, &ample);

  if (a->verdict == SW_VERDICT_UNKNOWN || b->verdict == SW_VERDICT_UNKNOWN)
    return false;

  g_assert_cmpstr (a->moves, ==, b->moves);
  return true;
}

static void
test_large_levels_asked_in_any_order (void)
{
  const SwSolverLimits limits = { .max_work = 60000 };
  SwRandom random = { 1 };
  int n_compared = 0;

  for (SwFamily family = SW_FAMILY_MEDIUM; family <= SW_FAMILY_TRAPS; family++)
    for (int number = 0; number < (g_test_thorough () ? 200 : 4); number++)
      {
        g_autoptr (SwLevel) level = sw_family_make_level (family, number);
        g_autoptr (SwSolution) whole = sw_solve_level (level, &limits);
        g_autoptr (SwSolver) kept = sw_solver_new (level);

        for (int i = 0; i < POSITIONS_PER_LARGE_LEVEL && whole->moves != NULL; i++)
          n_compared += compare_with_new_solver (kept, whole->moves, &random);
      }

  g_test_message ("Compared %d positions", n_compared);
  g_assert_cmpint (n_compared, >, 200);
}

int
main (int argc, char **argv)
{
  static const Property ANSWERS = { check_answer, 3000 };
  static const Property CUT_OFF = { check_cut_off, 400 };
  static const Property INTERRUPTIONS = { check_interruptions, 600 };
  static const Property SEARCHES_ALONE = { check_searches_alone, 700 };

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/exactness/answers", &ANSWERS, test_property);
  g_test_add_data_func ("/exactness/cut-off", &CUT_OFF, test_property);
  g_test_add_data_func ("/exactness/interruptions", &INTERRUPTIONS, test_property);
  g_test_add_data_func ("/exactness/searches-alone", &SEARCHES_ALONE, test_property);
  g_test_add_func ("/exactness/odd-cycle", test_odd_cycle);
  g_test_add_func ("/exactness/finale-with-apples-eaten-earlier",
                   test_finale_with_apples_eaten_earlier);
  g_test_add_func ("/exactness/large-levels-turned-round", test_large_levels_turned_round);
  g_test_add_func ("/exactness/large-levels-asked-in-any-order",
                   test_large_levels_asked_in_any_order);
  return g_test_run ();
}
