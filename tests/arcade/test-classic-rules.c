#include "arcade/classic/turn-queue.h"
#include "support/classic-games.h"

static SwClassicState
start (SwClassicOptions options, guint64 seed)
{
  SwClassicState state;

  sw_classic_start (&options, seed, &state);
  return state;
}

static SwOutcome
play (SwClassicState *state, const char *moves)
{
  SwOutcome outcome = SW_OUTCOME_OVER;

  for (; *moves != '\0'; moves++)
    outcome = sw_classic_step (state, sw_direction_of_move (*moves));

  return outcome;
}

/* Stops near the end of the top row of a 6 x 8 board, at this length. */
static SwClassicState
grow_to (int length)
{
  for (guint64 seed = 0;; seed++)
    {
      SwClassicState state = start (sw_test_classic_options (6, 8), seed);

      while (state.length < length || state.snake[0] != 4)
        sw_classic_step (&state, sw_test_classic_cycle_move (&state));

      if (state.length == length && sw_grid_y (&state.options.grid, state.foods[0]) > 1)
        return state;
    }
}

static void
test_defaults (void)
{
  const SwClassicState state = start (SW_CLASSIC_DEFAULT_OPTIONS, 1);

  g_assert_cmpint (sw_grid_size (&state.options.grid), ==, 400);
  g_assert_cmpint (state.length, ==, 3);
  g_assert_cmpint (state.n_foods, ==, 1);
  g_assert_cmpint (sw_classic_get_score (&state), ==, 0);
  g_assert_cmpint (sw_classic_options_get_interval (&state.options, 300), ==, 100000);
}

/* SplitMix64 starts with 0xe220a839 for seed 0, which is 350.67 of 397 free cells, and the snake
 * covers three of the cells before that one. Saved replays depend on this. */
static void
test_seed_fixes_food (void)
{
  g_assert_cmpint (start (SW_CLASSIC_DEFAULT_OPTIONS, 0).foods[0], ==, 353);
}

static void
test_edge_ends_or_wraps (void)
{
  SwClassicOptions options = sw_test_classic_options (6, 6);
  SwClassicState state = start (options, 0);

  g_assert_cmpint (play (&state, "RRR"), ==, SW_OUTCOME_HIT_EDGE);
  g_assert_cmpint (state.status, ==, SW_CLASSIC_HIT_EDGE);
  g_assert_cmpint (play (&state, "U"), ==, SW_OUTCOME_OVER);
  g_assert_cmpint (state.steps, ==, 3);
  g_assert_cmpint (state.snake[0], ==, sw_grid_cell (&options.grid, 3, 5));

  options.grid.wrap = true;
  state = start (options, 0);
  g_assert_cmpint (play (&state, "RRR"), ==, SW_OUTCOME_MOVED);
  g_assert_cmpint (state.snake[0], ==, sw_grid_cell (&options.grid, 3, 0));
}

static void
test_body_ends_but_tail_does_not (void)
{
  SwClassicState state = grow_to (4);

  g_assert_cmpint (play (&state, "DLURDLURD"), ==, SW_OUTCOME_MOVED);

  state = grow_to (5);
  g_assert_cmpint (play (&state, "DLU"), ==, SW_OUTCOME_HIT_BODY);
  g_assert_cmpint (state.status, ==, SW_CLASSIC_HIT_BODY);
}

static void
test_reversing_is_ignored (void)
{
  SwClassicState state = start (SW_CLASSIC_DEFAULT_OPTIONS, 1);

  g_assert_cmpint (play (&state, "L"), ==, SW_OUTCOME_REVERSED);
  g_assert_cmpint (state.steps, ==, 0);
  g_assert_cmpint (state.status, ==, SW_CLASSIC_PLAYING);
}

static void
assert_food_is_on_free_cells (const SwClassicState *state)
{
  const int size = sw_grid_size (&state->options.grid);

  g_assert_cmpint (state->n_foods, ==, MIN (state->options.n_foods, size - state->length));

  for (int i = 0; i < state->n_foods; i++)
    {
      g_assert_cmpint (state->foods[i], <, size);
      g_assert_cmpint (sw_snake_find (sw_classic_get_snake (state), state->foods[i]), ==, -1);
      for (int j = 0; j < i; j++)
        g_assert_cmpint (state->foods[i], !=, state->foods[j]);
    }
}

static void
test_full_board_wins (void)
{
  SwRandom random = { 5 };

  for (guint64 seed = 0; seed < 200; seed++)
    {
      const int cols = sw_random_between (&random, 4, 12);
      SwClassicOptions options =
          sw_test_classic_options (cols, 2 * sw_random_between (&random, 2, 6));

      options.n_foods = sw_random_between (&random, 1, SW_CLASSIC_MAX_FOODS);

      SwClassicState state = start (options, seed);

      do
        assert_food_is_on_free_cells (&state);
      while (sw_outcome_is_step (sw_classic_step (&state, sw_test_classic_cycle_move (&state))));

      g_assert_cmpint (state.status, ==, SW_CLASSIC_WON);
      g_assert_cmpint (sw_classic_get_score (&state), ==, sw_classic_get_top_score (&options));
    }
}

static void
test_food_is_spread_evenly (void)
{
  int counts[100] = { 0 };
  int n_used = 0;

  for (guint64 seed = 0; seed < 9700; seed++)
    counts[start (sw_test_classic_options (10, 10), seed).foods[0]]++;

  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    n_used += counts[i] > 55 && counts[i] < 145;

  g_assert_cmpint (n_used, ==, 97);
}

static void
test_speeding_up (void)
{
  SwClassicOptions options = SW_CLASSIC_DEFAULT_OPTIONS;

  options.speeds_up = true;
  g_assert_cmpint (sw_classic_options_get_interval (&options, 0), ==, 100000);
  g_assert_cmpint (sw_classic_options_get_interval (&options, 15), ==, 75000);
  g_assert_cmpint (sw_classic_options_get_interval (&options, 2497), >, 50000);
}

/* Presses `keys` within one step, and gives the next four moves. */
static void
assert_steering (bool two_keys, const char *keys, const char *expected)
{
  SwClassicState state = start (SW_CLASSIC_DEFAULT_OPTIONS, 1);
  SwTurnQueue queue = { 0 };
  char moves[5] = "";

  state.options.two_keys = two_keys;
  for (; *keys != '\0'; keys++)
    sw_turn_queue_press (&queue, &state, sw_direction_of_move (*keys));

  for (int i = 0; i < 4; i++)
    {
      const SwDirection move = sw_turn_queue_take (&queue, &state);

      moves[i] = sw_direction_to_letter (move);
      g_assert_true (sw_outcome_is_step (sw_classic_step (&state, move)));
    }

  g_assert_cmpstr (moves, ==, expected);
}

static void
test_two_quick_turns_are_two_steps (void)
{
  assert_steering (false, "UL", "ULLL");
  assert_steering (false, "DR", "DRRR");
  assert_steering (true, "LL", "ULLL");
  assert_steering (true, "RL", "DRRR");
}

static void
test_at_most_two_turns_wait (void)
{
  assert_steering (false, "ULDR", "ULLL");
  assert_steering (true, "RRRR", "DLLL");
}

static void
test_idle_keys_take_no_place (void)
{
  assert_steering (false, "RLUUDL", "ULLL");
  assert_steering (true, "UDLUR", "URRR");
}

static void
test_seeking_matches_play (void)
{
  const SwClassicOptions options = sw_test_classic_options (16, 16);
  g_autoptr (SwClassicReplay) played = sw_test_classic_play_cycle (&options, 3, G_MAXINT);
  g_autoptr (SwClassicReplay) replay = sw_classic_replay_copy (played);
  SwClassicState state = start (options, 3);
  SwClassicState found;

  g_clear_pointer (&played, sw_classic_replay_unref);
  g_assert_cmpint (replay->landmarks->len, >, 2);
  g_assert_cmpint (replay->meals->len, ==, sw_classic_get_top_score (&options));

  do
    if (state.steps % 128 <= 1 || state.steps % 128 == 127 || state.status == SW_CLASSIC_WON)
      {
        sw_classic_replay_seek (replay, state.steps, &found);
        g_assert_cmpmem (&found, sizeof found, &state, sizeof state);
      }
  while (sw_outcome_is_step (sw_classic_step (&state, sw_test_classic_cycle_move (&state))));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/classic/defaults", test_defaults);
  g_test_add_func ("/classic/seed-fixes-food", test_seed_fixes_food);
  g_test_add_func ("/classic/edge-ends-or-wraps", test_edge_ends_or_wraps);
  g_test_add_func ("/classic/body-ends-but-tail-does-not", test_body_ends_but_tail_does_not);
  g_test_add_func ("/classic/reversing-is-ignored", test_reversing_is_ignored);
  g_test_add_func ("/classic/full-board-wins", test_full_board_wins);
  g_test_add_func ("/classic/food-is-spread-evenly", test_food_is_spread_evenly);
  g_test_add_func ("/classic/speeding-up", test_speeding_up);
  g_test_add_func ("/classic/two-quick-turns-are-two-steps", test_two_quick_turns_are_two_steps);
  g_test_add_func ("/classic/at-most-two-turns-wait", test_at_most_two_turns_wait);
  g_test_add_func ("/classic/idle-keys-take-no-place", test_idle_keys_take_no_place);
  g_test_add_func ("/classic/seeking-matches-play", test_seeking_matches_play);
  return g_test_run ();
}
