#include "core/attempt.h"
#include "support/maps.h"
#include "support/random-levels.h"

static SwAttempt *
attempt_after (const char *map, int limit, const char *moves)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map (map);

  return sw_attempt_new_resumed (level, &(SwSavedAttempt){ limit, moves, (int) strlen (moves) });
}

static void
test_undo_restores_the_identical_state (void)
{
  SwRandom random = { 2 };

  for (int i = 0; i < 500; i++)
    {
      g_autoptr (SwLevel) level = sw_test_random_level (&random);
      g_autoptr (SwAttempt) attempt = sw_attempt_new (level, 12);

      for (int j = 0; j < 30; j++)
        {
          const SwState before = *sw_attempt_get_state (attempt);
          const SwDirection move = (SwDirection) sw_random_below (&random, 4);

          if (!sw_outcome_is_step (sw_attempt_move (attempt, move, SW_GESTURE_BEGINS)))
            continue;

          const SwState after = *sw_attempt_get_state (attempt);

          g_assert_true (sw_attempt_undo (attempt, SW_GESTURE_BEGINS));
          g_assert_true (sw_state_equal (sw_attempt_get_state (attempt), &before));
          g_assert_cmpint (sw_attempt_get_status (attempt), ==, SW_STATUS_PLAYING);
          g_assert_true (sw_attempt_redo (attempt));
          g_assert_true (sw_state_equal (sw_attempt_get_state (attempt), &after));
        }
    }
}

static void
test_no_move_without_steps (void)
{
  g_autoptr (SwAttempt) attempt = attempt_after ("S..A", 2, "RR");

  g_assert_cmpint (sw_attempt_move (attempt, SW_RIGHT, SW_GESTURE_BEGINS), ==, SW_OUTCOME_OVER);
  g_assert_cmpstr (sw_attempt_get_moves (attempt), ==, "RR");
}

static void
test_one_gesture_is_one_undo (void)
{
  g_autoptr (SwAttempt) attempt = attempt_after ("S......A", SW_NO_LIMIT, "RRRRR");

  sw_attempt_undo (attempt, SW_GESTURE_BEGINS);
  while (sw_attempt_undo (attempt, SW_GESTURE_CONTINUES))
    g_assert_cmpint (sw_attempt_get_help (attempt).undos, ==, 1);
  g_assert_cmpint (sw_attempt_get_cursor (attempt), ==, 0);

  g_assert_true (sw_attempt_jump (attempt, 5));
  g_assert_cmpint (sw_attempt_get_help (attempt).undos, ==, 1);
  g_assert_true (sw_attempt_jump (attempt, 2));
  g_assert_cmpint (sw_attempt_get_help (attempt).undos, ==, 2);

  /* A held key earns nothing once something else has been done. */
  sw_attempt_undo (attempt, SW_GESTURE_CONTINUES);
  g_assert_cmpint (sw_attempt_get_help (attempt).undos, ==, 3);
}

static void
test_a_walk_goes_back_whole (void)
{
  g_autoptr (SwAttempt) attempt = attempt_after ("S......A", SW_NO_LIMIT, "R");

  sw_attempt_move (attempt, SW_RIGHT, SW_GESTURE_BEGINS);
  sw_attempt_move (attempt, SW_RIGHT, SW_GESTURE_CONTINUES);
  sw_attempt_move (attempt, SW_RIGHT, SW_GESTURE_CONTINUES);
  sw_attempt_undo (attempt, SW_GESTURE_BEGINS);
  g_assert_cmpint (sw_attempt_get_cursor (attempt), ==, 1);
  sw_attempt_redo (attempt);
  g_assert_cmpint (sw_attempt_get_cursor (attempt), ==, 4);
  g_assert_cmpint (sw_attempt_get_help (attempt).undos, ==, 1);
}

static void
test_only_a_step_drops_the_redo (void)
{
  g_autoptr (SwAttempt) attempt = attempt_after ("S..A/....", SW_NO_LIMIT, "RR");

  sw_attempt_jump (attempt, 1);
  sw_attempt_move (attempt, SW_UP, SW_GESTURE_BEGINS);
  g_assert_cmpstr (sw_attempt_get_moves (attempt), ==, "RR");
  sw_attempt_move (attempt, SW_DOWN, SW_GESTURE_BEGINS);
  g_assert_cmpstr (sw_attempt_get_moves (attempt), ==, "RD");
  g_assert_false (sw_attempt_redo (attempt));
}

static void
test_a_hint_is_paid_for_once_a_position (void)
{
  g_autoptr (SwAttempt) attempt = attempt_after ("S..A", SW_NO_LIMIT, "RR");

  sw_attempt_count_hint (attempt);
  sw_attempt_jump (attempt, 1);
  sw_attempt_count_hint (attempt);
  sw_attempt_jump (attempt, 2);

  const SwSavedAttempt saved = sw_attempt_get_saved (attempt);
  g_autoptr (SwAttempt) resumed = sw_attempt_new_resumed (sw_attempt_get_level (attempt), &saved);

  sw_attempt_count_hint (resumed);
  g_assert_cmpint (sw_attempt_get_help (resumed).hints, ==, 2);
}

static void
test_resuming_drops_impossible_moves (void)
{
  g_autoptr (SwAttempt) attempt = attempt_after ("S..A", SW_NO_LIMIT, "RUR");

  g_assert_cmpstr (sw_attempt_get_moves (attempt), ==, "R");
  g_assert_cmpint (sw_attempt_get_cursor (attempt), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/attempt/undo-restores", test_undo_restores_the_identical_state);
  g_test_add_func ("/attempt/no-move-without-steps", test_no_move_without_steps);
  g_test_add_func ("/attempt/one-gesture-is-one-undo", test_one_gesture_is_one_undo);
  g_test_add_func ("/attempt/a-walk-goes-back-whole", test_a_walk_goes_back_whole);
  g_test_add_func ("/attempt/only-a-step-drops-the-redo", test_only_a_step_drops_the_redo);
  g_test_add_func ("/attempt/hint-paid-once", test_a_hint_is_paid_for_once_a_position);
  g_test_add_func ("/attempt/resuming", test_resuming_drops_impossible_moves);
  return g_test_run ();
}
