#include "core/rules.h"
#include "support/maps.h"
#include "support/random-levels.h"

static SwState
after (const SwLevel *level, const char *moves)
{
  SwState state;

  sw_rules_start (level, &state);
  g_assert_cmpint (sw_rules_play (level, &state, moves, -1, SW_NO_LIMIT), ==, strlen (moves));
  return state;
}

static void
assert_refused (const char *map, const char *moves, SwDirection move, SwOutcome expected)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map (map);
  const SwState before = after (level, moves);
  SwState state = before;

  g_assert_cmpint (sw_rules_step (level, &state, move, &state), ==, expected);
  g_assert_true (sw_state_equal (&state, &before));
}

static void
test_reversing_is_ignored (void)
{
  assert_refused (".S.A", "", SW_LEFT, SW_OUTCOME_REVERSED);
  assert_refused (">S.A", "", SW_LEFT, SW_OUTCOME_REVERSED);
  assert_refused (">>S./...A", "D", SW_UP, SW_OUTCOME_REVERSED);
}

static void
test_obstacles_refuse (void)
{
  assert_refused ("S.A", "", SW_UP, SW_OUTCOME_HIT_EDGE);
  assert_refused ("A.S", "", SW_RIGHT, SW_OUTCOME_HIT_EDGE);
  assert_refused ("S#A/...", "", SW_RIGHT, SW_OUTCOME_HIT_WALL);
  assert_refused (">>v/AS<", "", SW_UP, SW_OUTCOME_HIT_BODY);
}

static void
test_nothing_moves_after_the_end (void)
{
  assert_refused ("SA.", "R", SW_RIGHT, SW_OUTCOME_OVER);
  assert_refused ("STA", "R", SW_RIGHT, SW_OUTCOME_OVER);
}

static void
test_tail_can_be_followed (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map (">vA/S<.");
  const SwState state = after (level, "URDLURDL");

  g_assert_cmpmem (state.snake, 4 * sizeof (SwCell), level->snake, 4 * sizeof (SwCell));
}

static void
test_apple_grows_once (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map ("SA.A/....");
  const SwState fed = after (level, "R");

  g_assert_cmpint (fed.length, ==, 2);
  g_assert_cmpint (fed.snake[1], ==, level->snake[0]);
  g_assert_cmpint (sw_apple_set_count (fed.apples), ==, 1);
  g_assert_cmpint (after (level, "RDLUR").length, ==, 2);
}

static void
test_spike_takes_the_step (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map ("STA");
  SwState state = after (level, "");

  g_assert_cmpint (sw_rules_status (level, &state, 5), ==, SW_STATUS_PLAYING);
  g_assert_cmpint (sw_rules_step (level, &state, SW_RIGHT, &state), ==, SW_OUTCOME_SPIKED);
  g_assert_cmpint (state.steps, ==, 1);
  g_assert_cmpint (sw_rules_status (level, &state, 1), ==, SW_STATUS_SPIKED);
}

static void
test_edges_wrap (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_wrapping_map ("..S/.A./...");

  g_assert_cmpint (after (level, "R").snake[0], ==, 0);
  g_assert_cmpint (after (level, "U").snake[0], ==, 8);
  g_assert_cmpint (after (level, "UL").snake[0], ==, 7);
  g_assert_cmpint (after (level, "DDD").snake[0], ==, 2);
}

static void
test_last_step_decides (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map ("S.A/...");
  const SwState won = after (level, "RR");
  SwState lost = after (level, "");

  g_assert_cmpint (sw_rules_status (level, &won, 2), ==, SW_STATUS_WON);
  g_assert_cmpint (sw_rules_play (level, &lost, "RDR", -1, 2), ==, 2);
  g_assert_cmpint (sw_rules_status (level, &lost, 2), ==, SW_STATUS_OUT_OF_STEPS);
}

static void
test_no_move_left_loses (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map ("AS.");
  const SwState state = after (level, "R");

  g_assert_cmpint (sw_rules_status (level, &state, SW_NO_LIMIT), ==, SW_STATUS_STUCK);
}

static void
assert_sound (const SwLevel *level, const SwState *state)
{
  g_assert_cmpint (state->length + sw_apple_set_count (state->apples), ==,
                   level->length + level->n_apples);
  for (int i = 0; i < state->length; i++)
    {
      g_assert_cmpint (sw_snake_find (sw_state_get_snake (state), state->snake[i]), ==, i);
      g_assert_cmpint (level->tiles[state->snake[i]], !=, SW_TILE_WALL);
      g_assert_false (sw_state_has_apple (level, state, state->snake[i]));
      g_assert_true (
          i == 0 || sw_grid_direction (&level->grid, state->snake[i], state->snake[i - 1], NULL));
    }
}

static void
test_random_play_keeps_the_snake_whole (void)
{
  SwRandom random = { 1 };

  for (int i = 0; i < 2000; i++)
    {
      g_autoptr (SwLevel) level = sw_test_random_level (&random);
      SwState state = after (level, "");

      for (int j = 0; j < 40; j++)
        sw_rules_step (level, &state, (SwDirection) sw_random_below (&random, 4), &state);
      assert_sound (level, &state);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rules/reversing-is-ignored", test_reversing_is_ignored);
  g_test_add_func ("/rules/obstacles-refuse", test_obstacles_refuse);
  g_test_add_func ("/rules/nothing-moves-after-the-end", test_nothing_moves_after_the_end);
  g_test_add_func ("/rules/tail-can-be-followed", test_tail_can_be_followed);
  g_test_add_func ("/rules/apple-grows-once", test_apple_grows_once);
  g_test_add_func ("/rules/spike-takes-the-step", test_spike_takes_the_step);
  g_test_add_func ("/rules/edges-wrap", test_edges_wrap);
  g_test_add_func ("/rules/last-step-decides", test_last_step_decides);
  g_test_add_func ("/rules/no-move-left-loses", test_no_move_left_loses);
  g_test_add_func ("/rules/random-play", test_random_play_keeps_the_snake_whole);
  return g_test_run ();
}
