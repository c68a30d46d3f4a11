/* A review: where it lands, its side lines, retries, and what it keeps secret. */
#include "model/review/advice.h"
#include "support/maps.h"

#include <string.h>

/* Eight steps along the top. The limit is 12. */
#define FIELD "S.......A/........./..T....../........."

/* Par is 17. Going right first comes at the bottom right apple from above. */
#define CORNERS "A....A/....S./..##../..##../A.##.A"

/* A detour on move 2, a best move, and then onto the spike. */
#define LOSS "RDRD"

static void
settle (SwReview *review)
{
  while (!sw_analysis_is_done (sw_line_get_analysis (sw_review_get_game (review)))
         || !sw_analysis_is_done (sw_line_get_analysis (sw_review_get_line (review))))
    g_main_context_iteration (NULL, TRUE);
}

static SwReview *
begin_on (const char *map, int limit, const char *moves, bool level_won)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map (map);
  g_autoptr (SwReplay) replay = sw_replay_new (level, limit, moves, (SwHelp){ 0 }, NULL);

  return sw_review_new (replay, level_won);
}

static SwReview *
begin (const char *moves, bool level_won)
{
  return begin_on (FIELD, 12, moves, level_won);
}

static SwReview *
review_new (const char *moves, bool level_won)
{
  SwReview *review = begin (moves, level_won);

  settle (review);
  return review;
}

static void
try_moves (SwReview *review, int position, const char *moves)
{
  sw_review_seek (review, sw_review_get_game (review), position);
  for (; *moves != '\0'; moves++)
    sw_review_move (review, sw_direction_of_move (*moves));
  settle (review);
}

static SwGrade
grade_of (SwReview *review, int move)
{
  return sw_advice_judge (review, sw_review_get_line (review), move).grade;
}

static guint
count_lines (SwReview *review)
{
  return g_list_model_get_n_items (sw_review_get_side_lines (review));
}

static void
assert_advice (SwReview *review, bool costs, const char *suggestion)
{
  g_autofree char *given = sw_advice_dup_suggestion (review);

  g_assert_cmpint (sw_advice_allows_costs (review), ==, costs);
  g_assert_cmpstr (given, ==, suggestion);
}

static void
test_landing (void)
{
  g_autoptr (SwReview) loss = review_new (LOSS, false);
  g_autoptr (SwReview) empty = review_new ("", false);
  g_autoptr (SwReview) win = review_new ("RDRRRRRRRU", false);
  g_autoptr (SwReview) slow = review_new ("DDDRRR", false);
  g_autoptr (SwReview) perfect = review_new ("RRRRRRRR", false);

  g_assert_cmpint (sw_review_get_cursor (loss), ==, 4);
  g_assert_cmpint (sw_review_get_cursor (empty), ==, 0);
  g_assert_cmpint (sw_review_get_cursor (win), ==, 2);
  g_assert_cmpint (sw_review_get_cursor (slow), ==, 3);
  g_assert_cmpint (sw_review_get_cursor (perfect), ==, 8);
}

static void
test_a_moved_cursor_stays (void)
{
  g_autoptr (SwReview) review = begin ("DDDRRR", false);

  g_assert_cmpint (grade_of (review, 1), ==, SW_GRADE_PENDING);
  try_moves (review, 5, "");
  g_assert_cmpint (sw_review_get_cursor (review), ==, 5);
}

static void
test_side_lines (void)
{
  g_autoptr (SwReview) review = review_new (LOSS, true);

  try_moves (review, 0, "RD");
  g_assert_cmpuint (count_lines (review), ==, 0);

  try_moves (review, 1, "RRD");
  g_assert_cmpuint (count_lines (review), ==, 1);
  g_assert_cmpint (grade_of (review, 3), ==, SW_GRADE_BEST);
  g_assert_cmpint (grade_of (review, 4), ==, SW_GRADE_DETOUR);

  try_moves (review, 1, "RR");
  g_assert_cmpuint (count_lines (review), ==, 1);

  try_moves (review, 1, "RRRRRRR");
  g_assert_cmpuint (count_lines (review), ==, 2);
  g_assert_cmpint (sw_review_get_status (review), ==, SW_STATUS_WON);
  g_assert_cmpstr (sw_review_get_replay (review)->moves, ==, LOSS);
  g_assert_cmpint (sw_review_get_summary (review)->status, ==, SW_STATUS_SPIKED);

  sw_review_remove_line (review, sw_review_get_line (review));
  g_assert_cmpuint (count_lines (review), ==, 1);
  g_assert_true (sw_review_get_line (review) == sw_review_get_game (review));
  g_assert_cmpint (sw_review_get_cursor (review), ==, 1);
}

static void
test_side_lines_keep_to_the_limit (void)
{
  g_autoptr (SwReview) review = review_new (LOSS, true);

  try_moves (review, 0, "DRULDRULDRULDRUL");
  g_assert_cmpint (sw_review_get_cursor (review), ==, 12);
  g_assert_cmpint (sw_review_get_status (review), ==, SW_STATUS_OUT_OF_STEPS);
}

static void
test_no_spoilers (void)
{
  g_autoptr (SwReview) review = review_new (LOSS, false);

  try_moves (review, 0, "");
  assert_advice (review, false, NULL);
  try_moves (review, 1, "");
  assert_advice (review, true, "RRR");
  try_moves (review, 2, "");
  assert_advice (review, false, "RRR");
  g_assert_null (sw_advice_dup_solution (review, 0));

  try_moves (review, 0, "D");
  g_assert_cmpint (grade_of (review, 1), ==, SW_GRADE_NONE);
  assert_advice (review, false, NULL);

  try_moves (review, 1, "RRRR");
  g_assert_cmpint (grade_of (review, 4), ==, SW_GRADE_BEST);
  g_assert_cmpint (grade_of (review, 5), ==, SW_GRADE_NONE);
  assert_advice (review, false, NULL);

  /* A mistake on a side line earns no second hint. */
  try_moves (review, 1, "RD");
  g_assert_cmpint (grade_of (review, 3), ==, SW_GRADE_DETOUR);
  assert_advice (review, false, NULL);
}

static void
test_never_more_than_half (void)
{
  g_autoptr (SwReview) review = review_new ("RRRRRD", false);

  assert_advice (review, false, "R");
}

static void
test_a_win_unlocks (void)
{
  g_autoptr (SwReview) earlier = review_new (LOSS, true);
  g_autoptr (SwReview) itself = review_new ("RDRRRRRRRU", false);
  g_autofree char *solution = sw_advice_dup_solution (earlier, 0);

  try_moves (earlier, 0, "");
  assert_advice (earlier, true, "RRRRR");
  g_assert_cmpstr (solution, ==, "RRRRRRRR");
  g_assert_true (sw_review_is_unlocked (itself));
}

static void
test_retry_hides_the_answer (void)
{
  g_autoptr (SwReview) review = review_new (LOSS, true);

  sw_review_begin_retry (review, 2);
  g_assert_cmpint (sw_review_get_cursor (review), ==, 1);
  assert_advice (review, false, NULL);
  g_assert_null (sw_advice_dup_solution (review, 1));

  sw_review_move (review, SW_DOWN);
  g_assert_cmpint (grade_of (review, 2), ==, SW_GRADE_DETOUR);
  assert_advice (review, false, NULL);

  try_moves (review, 1, "R");
  g_assert_cmpint (sw_review_get_retry (review), ==, 2);
  g_assert_cmpint (grade_of (review, 2), ==, SW_GRADE_BEST);

  sw_review_move (review, SW_RIGHT);
  g_assert_cmpint (sw_review_get_retry (review), ==, 0);
}

static void
assert_wrong_side (SwReview *review, bool pointed_at)
{
  const SwReason reason = sw_advice_explain (review);

  g_assert_cmpint (reason.kind, ==, SW_REASON_WRONG_SIDE);
  g_assert_cmpint (reason.apples != 0, ==, pointed_at);
}

static void
test_the_next_apple_is_a_secret (void)
{
  g_autoptr (SwReview) locked = begin_on (CORNERS, 21, "R", false);
  g_autoptr (SwReview) won = begin_on (CORNERS, 21, "R", true);

  settle (locked);
  settle (won);
  assert_wrong_side (locked, false);
  assert_wrong_side (won, true);

  sw_review_begin_retry (won, 1);
  sw_review_move (won, SW_RIGHT);
  assert_wrong_side (won, false);
}

static void
test_a_solution_fits_the_limit (void)
{
  g_autoptr (SwReview) review = review_new ("DDDRRR", true);
  g_autofree char *just_in_time = sw_advice_dup_solution (review, 2);

  g_assert_cmpuint (strlen (just_in_time), ==, 10);
  g_assert_null (sw_advice_dup_solution (review, 3));
}

/* Leaves the game as it is when the solver gave up on every position. */
static void
give_up (SwReview *review)
{
  const SwReplay *replay = sw_review_get_replay (review);
  g_autoptr (SwSolver) solver = sw_solver_new (replay->level);
  SwAnalysis *analysis = sw_analysis_new (replay->level, replay->moves, 0);

  sw_analysis_complete (analysis, solver, &(SwSolverLimits){ .max_work = 1 });
  g_assert_cmpint (sw_analysis_get_par (analysis).kind, !=, SW_PAR_PROVED);
  sw_line_replace_analysis (sw_review_get_game (review), analysis);
}

static void
test_side_lines_learn_from_the_game (void)
{
  g_autoptr (SwReview) review = begin_on (CORNERS, 21, "RD", true);

  settle (review);
  give_up (review);
  try_moves (review, 1, "U");
  g_assert_cmpint (grade_of (review, 2), ==, SW_GRADE_UNKNOWN);

  sw_review_think_longer (review);
  settle (review);
  g_assert_cmpint (grade_of (review, 2), ==, SW_GRADE_DETOUR);
}

static void
test_mistakes_in_turn (void)
{
  g_autoptr (SwReview) review = review_new (LOSS, false);

  g_assert_cmpint (sw_review_find_mistake (review, 1), ==, 0);
  g_assert_cmpint (sw_review_find_mistake (review, -1), ==, 2);
  try_moves (review, 0, "");
  g_assert_cmpint (sw_review_get_mistake (review), ==, 0);
  try_moves (review, 3, "");
  g_assert_cmpint (sw_review_get_mistake (review), ==, 4);
}

static void
test_closing_while_it_thinks (void)
{
  SwReview *review = begin (LOSS, true);
  SwAnalyst *analyst = sw_review_get_quick_analyst (review);

  sw_review_seek (review, sw_review_get_game (review), 0);
  sw_review_move (review, SW_DOWN);
  g_object_add_weak_pointer (G_OBJECT (analyst), (gpointer *) &analyst);
  g_assert_finalize_object (review);

  while (g_atomic_pointer_get (&analyst) != NULL)
    g_main_context_iteration (NULL, FALSE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/review/closing-while-it-thinks", test_closing_while_it_thinks);
  g_test_add_func ("/review/landing", test_landing);
  g_test_add_func ("/review/a-moved-cursor-stays", test_a_moved_cursor_stays);
  g_test_add_func ("/review/side-lines", test_side_lines);
  g_test_add_func ("/review/side-lines-keep-to-the-limit", test_side_lines_keep_to_the_limit);
  g_test_add_func ("/review/no-spoilers", test_no_spoilers);
  g_test_add_func ("/review/never-more-than-half", test_never_more_than_half);
  g_test_add_func ("/review/a-win-unlocks", test_a_win_unlocks);
  g_test_add_func ("/review/retry-hides-the-answer", test_retry_hides_the_answer);
  g_test_add_func ("/review/the-next-apple-is-a-secret", test_the_next_apple_is_a_secret);
  g_test_add_func ("/review/a-solution-fits-the-limit", test_a_solution_fits_the_limit);
  g_test_add_func ("/review/side-lines-learn-from-the-game", test_side_lines_learn_from_the_game);
  g_test_add_func ("/review/mistakes-in-turn", test_mistakes_in_turn);
  return g_test_run ();
}
