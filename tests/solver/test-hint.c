#include "solver/hint.h"
#include "support/level-families.h"
#include "support/maps.h"
#include "support/random-levels.h"
#include "support/reference-search.h"

#include <string.h>

#define FIELD "S......A/......../........"

static SwHint
find_hint (const char *map, const char *played, int limit)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map (map);
  g_autoptr (SwSolver) solver = sw_solver_new (level);

  return sw_hint_find (solver, played, limit, NULL);
}

static void
test_length_is_at_most_half (void)
{
  static const int LENGTHS[] = { [1] = 1, 1, 1, 2, 2, 3, 3, 3 };

  for (int remaining = 1; remaining < (int) G_N_ELEMENTS (LENGTHS); remaining++)
    g_assert_cmpint (sw_hint_length (remaining), ==, LENGTHS[remaining]);
}

static void
test_starts_where_the_player_is (void)
{
  g_assert_cmpstr (find_hint (FIELD, "", SW_NO_LIMIT).moves, ==, "RRR");
  g_assert_cmpstr (find_hint (FIELD, "D", SW_NO_LIMIT).moves, ==, "RUR");
  g_assert_cmpstr (find_hint (FIELD, "RRR", 7).moves, ==, "RR");
  g_assert_cmpstr (find_hint (FIELD, "RRRRRR", 7).moves, ==, "R");
}

static void
test_goes_back (void)
{
  const SwHint too_slow = find_hint (FIELD, "RRDRDRR", 9);
  const SwHint out_of_steps = find_hint (FIELD, "RRRRRRD", 7);
  const SwHint spiked = find_hint ("S.T/..A", "RR", SW_NO_LIMIT);

  g_assert_cmpint (too_slow.kind, ==, SW_HINT_GO_BACK);
  g_assert_cmpint (too_slow.cursor, ==, 4);
  g_assert_cmpint (out_of_steps.kind, ==, SW_HINT_GO_BACK);
  g_assert_cmpint (out_of_steps.cursor, ==, 6);
  g_assert_cmpint (spiked.kind, ==, SW_HINT_GO_BACK);
  g_assert_cmpint (spiked.cursor, ==, 1);
}

static void
test_giving_up_is_not_unsolvable (void)
{
  g_autoptr (SwLevel) level = sw_family_make_level (SW_FAMILY_HUGE, 9);
  g_autoptr (SwSolver) solver = sw_solver_new (level);
  const SwSolverLimits limits = { .max_work = 1 };

  g_assert_cmpint (sw_hint_find (solver, "", SW_NO_LIMIT, &limits).kind, ==, SW_HINT_GAVE_UP);
  g_assert_cmpint (find_hint ("S.#A", "R", SW_NO_LIMIT).kind, ==, SW_HINT_UNSOLVABLE);
}

/* With any amount of work, a hint agrees with what the solver finds with that much. */
static void
test_best_known_win (void)
{
  g_autoptr (SwLevel) level = sw_family_make_level (SW_FAMILY_HUGE, 4);
  g_autoptr (SwSolution) best = sw_solve_level (level, NULL);
  int unproved = 0;

  for (SwSolverLimits limits = { .max_work = 1000 };; limits.max_work += limits.max_work / 2)
    {
      g_autoptr (SwSolution) solution = sw_solve_level (level, &limits);
      g_autoptr (SwSolver) solver = sw_solver_new (level);
      const SwHint hint = sw_hint_find (solver, "", SW_NO_LIMIT, &limits);

      g_assert_cmpint (hint.kind, ==, solution->moves != NULL ? SW_HINT_MOVES : SW_HINT_GAVE_UP);
      g_assert_cmpint (hint.best_known, ==, solution->steps > solution->lower_bound);
      if (solution->verdict == SW_VERDICT_OPTIMAL)
        break;
      if (!hint.best_known)
        continue;

      g_autoptr (SwSolver) other = sw_solver_new (level);

      g_assert_true (g_str_has_prefix (solution->moves, hint.moves));

      /* A win that is too long is no help, and no proof that none fits. */
      g_assert_cmpint (sw_hint_find (other, "", best->steps, &limits).kind, !=, SW_HINT_UNSOLVABLE);
      g_assert_cmpint (sw_hint_find (other, "", best->steps - 1, &limits).kind, !=, SW_HINT_MOVES);
      unproved++;
    }

  g_assert_cmpint (unproved, >, 0);
}

/* The last position is lost at a glance, and the search for the way back has no work left. */
static void
test_giving_up_on_the_way_back (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map ("S..A.T/A....A/..A...");
  g_autoptr (SwSolver) solver = sw_solver_new (level);
  const SwSolverLimits limits = { .max_work = 1, .max_seconds = 1000 };

  g_assert_cmpint (sw_hint_find (solver, "RRRRR", SW_NO_LIMIT, &limits).kind, ==, SW_HINT_GAVE_UP);
  g_assert_cmpint (sw_hint_find (solver, "RRRRR", SW_NO_LIMIT, NULL).kind, ==, SW_HINT_GO_BACK);
}

/* The hint that follows from asking the reference search about every position, the last first. */
static SwHint
find_reference_hint (const SwLevel *level, const char *played, int limit)
{
  for (int cursor = (int) strlen (played); cursor >= 0; cursor--)
    {
      g_autofree char *moves = NULL;
      SwHint hint = { SW_HINT_MOVES };
      SwState state;

      sw_rules_start (level, &state);
      sw_rules_play (level, &state, played, cursor, SW_NO_LIMIT);

      const int steps = sw_reference_find_moves (level, &state, 0, &moves);

      if (moves == NULL || cursor + steps > limit)
        continue;
      if (played[cursor] != '\0')
        return (SwHint){ SW_HINT_GO_BACK, .cursor = cursor };

      g_strlcpy (hint.moves, moves, (gsize) sw_hint_length (steps) + 1);
      return hint;
    }

  return (SwHint){ SW_HINT_UNSOLVABLE };
}

static void
test_equals_reference (void)
{
  SwRandom random = { 3 };
  guint kinds = 0;

  for (int number = 0; number < 200; number++)
    {
      g_autoptr (SwLevel) level = sw_family_make_level (SW_FAMILY_CLOSETS, number * 10 + 2);
      g_autoptr (SwSolver) solver = sw_solver_new (level);
      const int limit = sw_random_between (&random, 10, 30);
      SwState state;

      sw_rules_start (level, &state);

      g_autofree char *played = sw_test_random_walk (level, &state, &random, number % 9);
      const SwHint expected = find_reference_hint (level, played, limit);
      const SwHint hint = sw_hint_find (solver, played, limit, NULL);

      g_assert_cmpint (hint.kind, ==, expected.kind);
      g_assert_cmpstr (hint.moves, ==, expected.moves);
      g_assert_cmpint (hint.cursor, ==, expected.cursor);
      kinds |= 1U << hint.kind;
    }

  g_assert_cmphex (kinds, ==, 1 << SW_HINT_MOVES | 1 << SW_HINT_GO_BACK | 1 << SW_HINT_UNSOLVABLE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hint/length-is-at-most-half", test_length_is_at_most_half);
  g_test_add_func ("/hint/starts-where-the-player-is", test_starts_where_the_player_is);
  g_test_add_func ("/hint/goes-back", test_goes_back);
  g_test_add_func ("/hint/giving-up-is-not-unsolvable", test_giving_up_is_not_unsolvable);
  g_test_add_func ("/hint/best-known-win", test_best_known_win);
  g_test_add_func ("/hint/giving-up-on-the-way-back", test_giving_up_on_the_way_back);
  g_test_add_func ("/hint/equals-reference", test_equals_reference);
  return g_test_run ();
}
