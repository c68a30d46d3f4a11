#include "support/classic-games.h"

SwClassicOptions
sw_test_classic_options (int cols, int rows)
{
  SwClassicOptions options = SW_CLASSIC_DEFAULT_OPTIONS;

  options.grid.cols = cols;
  options.grid.rows = rows;
  return options;
}

/* To and fro along the rows, and back through the first column. The rows are counted from the end
 * that makes the snake's own row one that runs to the right. */
SwDirection
sw_test_classic_cycle_move (const SwClassicState *state)
{
  const SwGrid *grid = &state->options.grid;
  const bool from_top = grid->rows / 2 % 2 == 0;
  const SwDirection onwards = from_top ? SW_DOWN : SW_UP;
  const int x = sw_grid_x (grid, state->snake[0]);
  const int y = sw_grid_y (grid, state->snake[0]);
  const int row = from_top ? y : grid->rows - 1 - y;

  g_assert_cmpint (grid->rows % 2, ==, 0);

  if (x == 0 && row > 0)
    return sw_direction_opposite (onwards);
  if (row % 2 == 0)
    return x == grid->cols - 1 ? onwards : SW_RIGHT;

  return x == 1 && row < grid->rows - 1 ? onwards : SW_LEFT;
}

SwClassicReplay *
sw_test_classic_play_cycle (const SwClassicOptions *options, guint64 seed, int max_steps)
{
  SwClassicReplay *replay = sw_classic_replay_new (options, seed);

  while (replay->state.status == SW_CLASSIC_PLAYING && replay->state.steps < max_steps)
    g_assert_true (sw_outcome_is_step (
        sw_classic_replay_step (replay, sw_test_classic_cycle_move (&replay->state))));

  return replay;
}
