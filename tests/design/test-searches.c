/* Holds each design search equal to a plain one over the real rules, on seeded levels. */
#include "design/rating.h"
#include "design/search/study.h"
#include "support/maps.h"
#include "support/random-levels.h"
#include "support/reference-search.h"

#include <math.h>
#include <string.h>

#define N_LEVELS 600
#define MAX_PAR 13

static void
assert_same_position (const SwCourse *course, const SwLevel *level, const SwState *state,
                      const SwPosition *position)
{
  SwCell cell = position->head;

  g_assert_cmpint (position->length, ==, state->length);
  g_assert_cmpint (position->facing, ==, state->facing);
  for (int i = 0; i < state->length; i++)
    {
      g_assert_cmpint (cell, ==, state->snake[i]);
      cell = course->next[cell][sw_position_link (position, i)];
    }

  for (int apple = 0; apple < course->n_apples; apple++)
    g_assert_cmpint ((position->apples & SW_APPLE_BIT (apple)) != 0, ==,
                     sw_state_has_apple (level, state, course->apples[apple]));
}

static bool
can_go_on (const SwLevel *level, const SwState *state, int steps)
{
  SwState after;
  bool can = steps == 0 || state->apples == 0;

  SW_FOR_EACH_DIRECTION (move)
    can = can
          || (sw_rules_step (level, state, move, &after) <= SW_OUTCOME_ATE
              && can_go_on (level, &after, steps - 1));

  return can;
}

static void
assert_player_sees_three_steps (const SwCourse *course, const SwLevel *level, const SwState *state,
                                const SwPosition *position)
{
  SwChoice choices[SW_N_DIRECTIONS];
  SwMoveSet chosen = 0;

  for (int i = sw_noisy_choose (course, position, choices) - 1; i >= 0; i--)
    chosen |= 1U << choices[i].move;

  SW_FOR_EACH_MOVE (move, sw_position_moves (course, position))
    {
      const SwPosition next = sw_position_step (course, position, move);
      const bool leads_on =
          next.apples == 0
          || sw_course_nearest (course, sw_position_pose (&next), next.apples) < SW_FAR;
      SwState after;

      sw_rules_step (level, state, move, &after);
      g_assert_cmpint (chosen >> move & 1U, ==, leads_on && can_go_on (level, &after, 2));
    }

  g_assert_cmphex (chosen & ~sw_position_moves (course, position), ==, 0);
}

/* Returns the length that the snake reached. */
static int
walk_both_ways (const SwLevel *level, SwRandom *random)
{
  SwEffort effort = sw_effort_begin (NULL);
  g_autoptr (SwCourse) course = sw_course_new (level, &effort);
  SwPosition position = sw_position_at_start (course, level);
  SwState state;

  sw_rules_start (level, &state);
  for (int i = 0; i < 300 && state.apples != 0; i++)
    {
      const SwDirection move = sw_random_below (random, SW_N_DIRECTIONS);
      SwState after;
      const bool legal = sw_rules_step (level, &state, move, &after) <= SW_OUTCOME_ATE;

      g_assert_cmpint (sw_position_moves (course, &position) >> move & 1U, ==, legal);
      if (!legal)
        continue;

      assert_player_sees_three_steps (course, level, &state, &position);
      state = after;
      position = sw_position_step (course, &position, move);
      assert_same_position (course, level, &state, &position);
    }

  return state.length;
}

static void
test_positions_follow_the_rules (void)
{
  SwRandom random = { 1 };
  int longest = 0;

  for (int i = 0; i < N_LEVELS; i++)
    {
      g_autoptr (SwLevel) level = sw_test_random_level (&random);

      walk_both_ways (level, &random);
    }

  for (int i = 0; i < 20; i++)
    {
      g_autoptr (SwLevel) level = sw_level_new ((SwGrid){ 20, 19, i % 2 });

      sw_test_scatter_snake (level, &random, SW_MAX_START_LENGTH);
      sw_test_scatter_apples (level, &random, SW_MAX_APPLES);

      const int length = walk_both_ways (level, &random);

      longest = MAX (longest, length);
    }

  g_assert_cmpint (longest, >, 2 * SW_LINKS_PER_WORD + 1);
}

typedef struct
{
  const SwLevel *level;
  int count;
  GHashTable *firsts; /* the first solution of each apple order */
  char moves[MAX_PAR + 1];
  char order[MAX_PAR + 1];
} Tally;

static void
try_every_string (Tally *tally, const SwState *state, int par)
{
  const int n_eaten = state->length - tally->level->length;

  tally->order[n_eaten] = tally->moves[state->steps] = '\0';
  if (state->apples == 0 && !g_hash_table_contains (tally->firsts, tally->order))
    g_hash_table_insert (tally->firsts, g_strdup (tally->order), g_strdup (tally->moves));

  tally->count += state->apples == 0;
  SW_FOR_EACH_DIRECTION (move)
    {
      SwState after;

      if (state->steps == par || sw_rules_step (tally->level, state, move, &after) > SW_OUTCOME_ATE)
        continue;

      tally->moves[state->steps] = sw_direction_to_letter (move);
      tally->order[n_eaten] = (char) ('A' + after.snake[0]);
      try_every_string (tally, &after, par);
    }
}

static void
assert_solutions (const SwLevel *level, const SwState *start, const SwRating *rating)
{
  g_autoptr (GHashTable) firsts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  Tally tally = { level, 0, firsts };

  try_every_string (&tally, start, rating->par);
  g_assert_cmpint (rating->n_solutions, ==, MIN (tally.count, SW_MAX_COUNTED_SOLUTIONS));
  g_assert_cmpint (rating->orders->len, ==, MIN (g_hash_table_size (firsts), SW_MAX_LISTED_ORDERS));
  g_assert_cmpint (rating->has_every_order, ==, g_hash_table_size (firsts) <= SW_MAX_LISTED_ORDERS);

  for (guint i = 0; i < rating->orders->len; i++)
    {
      const SwAppleOrder *order = &g_array_index (rating->orders, SwAppleOrder, i);
      char key[MAX_PAR + 1] = "";

      for (int apple = 0; apple < order->n_apples; apple++)
        key[apple] = (char) ('A' + order->apples[apple]);
      g_assert_cmpstr (order->moves, ==, g_hash_table_lookup (firsts, key));
    }
}

static GBytes *
new_key (const SwState *state)
{
  GByteArray *key = g_byte_array_new ();

  g_byte_array_append (key, (const guint8 *) &state->apples, sizeof state->apples);
  g_byte_array_append (key, (const guint8 *) &state->facing, sizeof state->facing);
  g_byte_array_append (key, (const guint8 *) state->snake, state->length * sizeof (SwCell));
  return g_byte_array_free_to_bytes (key);
}

/* Breadth-first, to a win with no body, or else with it to the next apple. */
static bool
search_plainly (const SwLevel *level, SwState *state, bool bodiless)
{
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (SwState));

  state->length = bodiless ? 1 : state->length;
  g_array_append_vals (queue, state, 1);
  for (guint i = 0; i < queue->len; i++)
    SW_FOR_EACH_DIRECTION (move)
      {
        const SwOutcome outcome =
            sw_rules_step (level, &g_array_index (queue, SwState, i), move, state);

        if (outcome == SW_OUTCOME_ATE && (!bodiless || state->apples == 0))
          return true;

        state->length = bodiless ? 1 : state->length;
        if (outcome <= SW_OUTCOME_ATE && g_hash_table_add (seen, new_key (state)))
          g_array_append_vals (queue, state, 1);
      }

  return false;
}

static void
assert_players (const SwLevel *level, const SwState *start, const SwRating *rating)
{
  SwState head = *start;
  SwState greedy = *start;
  bool alive = true;

  g_assert_true (search_plainly (level, &head, true));
  g_assert_cmpint (rating->body_cost, ==, rating->par - head.steps);

  while (alive && greedy.apples != 0)
    alive = search_plainly (level, &greedy, false) && greedy.steps <= rating->limit;

  g_assert_cmpint (rating->nearest, ==, alive ? SW_NEAREST_WINS : SW_NEAREST_FAILS);
  g_assert_cmpint (rating->nearest_steps, ==, alive ? greedy.steps : 0);
}

static void
test_ratings_match_plain_searches (void)
{
  SwRandom random = { 2 };
  int n_costly = 0;
  int n_failed = 0;
  int n_with_orders = 0;

  for (int i = 0; i < N_LEVELS; i++)
    {
      g_autoptr (SwLevel) level = sw_test_random_level (&random);
      const int par = sw_reference_search (level, NULL, 3000);
      SwState start;

      if (par < 0 || par > MAX_PAR)
        continue;

      g_autoptr (SwRating) rating = sw_rating_new (level, (SwPar){ SW_PAR_PROVED, par }, NULL);

      sw_rules_start (level, &start);
      assert_solutions (level, &start, rating);
      assert_players (level, &start, rating);
      n_costly += rating->body_cost > 0;
      n_failed += rating->nearest == SW_NEAREST_FAILS;
      n_with_orders += rating->orders->len > 1;
    }

  g_assert_cmpint (MIN (MIN (n_costly, n_failed), n_with_orders), >=, 5);
}

static void
assert_par_found (const SwLevel *level)
{
  const int par = sw_reference_search (level, NULL, 5000);
  SwEffort effort = sw_effort_begin (NULL);

  if (par == SW_REFERENCE_GAVE_UP)
    return;

  g_autoptr (SwStudy) study = sw_study_new (level, SW_STUDY_PATIENT, &effort);

  g_assert_cmpint (sw_study_find_par (study, MAX (par, 30)), ==, par < 0 ? SW_NO_WAY : par);
}

static void
test_par_matches_the_reference (void)
{
  SwRandom random = { 3 };

  for (int i = 0; i < N_LEVELS; i++)
    {
      g_autoptr (SwLevel) level = sw_test_random_level (&random);

      assert_par_found (level);
    }
}

static void
test_more_apples_than_the_tour_covers (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map (">SAAAA/AA##AA/AA##AA/AAAAA.");
  const int par = sw_reference_search (level, NULL, 0);
  g_autoptr (SwRating) rating = sw_rating_new (level, (SwPar){ SW_PAR_PROVED, par }, NULL);
  SwState start;

  g_assert_cmpint (level->n_apples, ==, 17);
  g_assert_cmpint (par, >, 0);
  assert_par_found (level);
  sw_rules_start (level, &start);
  assert_players (level, &start, rating);
}

static bool
play_one_try (const SwStudy *study, SwRandom *random)
{
  SwPosition position = study->start;

  for (int step = 0; step < study->limit && position.apples != 0; step++)
    {
      SwChoice choices[SW_N_DIRECTIONS];
      int index = sw_noisy_choose (study->course, &position, choices) - 1;

      if (index < 0)
        return false;

      double draw = sw_random_unit (random);

      while (index > 0 && draw >= choices[index].chance)
        draw -= choices[index--].chance;
      position = choices[index].after;
    }

  return position.apples == 0;
}

static void
test_difficulty_counts_real_tries (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map (".AA/.AS/#>^/A^./...");
  SwEffort effort = sw_effort_begin (NULL);
  g_autoptr (SwStudy) study = sw_study_new (level, SW_STUDY_PATIENT, &effort);
  SwRandom random = { 4 };
  const int n_tries = 50000;
  int n_wins = 0;

  sw_study_find_par (study, SW_MAX_STEPS);
  for (int i = 0; i < n_tries; i++)
    n_wins += play_one_try (study, &random);

  g_assert_cmpint (n_wins, <, n_tries / 8);
  g_assert_cmpfloat_with_epsilon (
      sw_difficulty_to_number (sw_study_difficulty (study, SW_NOISY_FINE)),
      log2 ((double) n_tries / n_wins), 0.15);
}

/* On an open board the crowd has to be thinned, and a wider one shows what that loses. */
static void
test_thinning_keeps_the_estimate (void)
{
  SwRandom random = { 5 };

  for (int i = 0; i < 8; i++)
    {
      g_autoptr (SwLevel) level = sw_level_new ((SwGrid){ 9, 9, false });
      SwEffort effort = sw_effort_begin (NULL);

      sw_test_scatter_snake (level, &random, 6);
      sw_test_scatter_apples (level, &random, 7);

      g_autoptr (SwStudy) study = sw_study_new (level, G_MAXINT, &effort);

      g_assert_cmpint (sw_study_find_par (study, SW_MAX_STEPS), >, 0);

      const SwDifficulty exact = sw_study_difficulty (study, G_MAXINT);

      g_assert_cmpfloat_with_epsilon (sw_study_difficulty (study, SW_NOISY_FINE), exact, 4);
      g_assert_cmpfloat_with_epsilon (sw_study_difficulty (study, SW_NOISY_ROUGH), exact, 30);
    }
}

static void
test_log_tries (void)
{
  g_assert_cmpint (sw_noisy_log_tries (1), ==, 0);
  g_assert_cmpint (sw_noisy_log_tries (0.001), ==, 100);
  g_assert_cmpint (sw_noisy_log_tries (0x1p-60), ==, 600);
  g_assert_cmpint (sw_noisy_log_tries (0), ==, 9999);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/searches/positions-follow-the-rules", test_positions_follow_the_rules);
  g_test_add_func ("/searches/ratings-match-plain-searches", test_ratings_match_plain_searches);
  g_test_add_func ("/searches/par-matches-the-reference", test_par_matches_the_reference);
  g_test_add_func ("/searches/more-apples-than-the-tour", test_more_apples_than_the_tour_covers);
  g_test_add_func ("/searches/difficulty-counts-real-tries", test_difficulty_counts_real_tries);
  g_test_add_func ("/searches/thinning-keeps-the-estimate", test_thinning_keeps_the_estimate);
  g_test_add_func ("/searches/log-tries", test_log_tries);
  return g_test_run ();
}
