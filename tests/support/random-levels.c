#include "support/random-levels.h"

#define SPIKE_ODDS 7

static bool
is_free (const SwLevel *level, SwCell cell)
{
  return cell != SW_NO_CELL && level->tiles[cell] == SW_TILE_FLOOR
         && sw_snake_find (sw_level_get_snake (level), cell) < 0;
}

static SwCell
pick_free_cell (const SwLevel *level, SwRandom *random)
{
  SwCell cells[SW_MAX_CELLS];
  int count = 0;

  for (int cell = 0; cell < sw_grid_size (&level->grid); cell++)
    if (is_free (level, (SwCell) cell))
      cells[count++] = (SwCell) cell;

  return count > 0 ? cells[sw_random_below (random, count)] : SW_NO_CELL;
}

static SwCell
pick_free_neighbour (const SwLevel *level, SwRandom *random, SwCell cell)
{
  SwCell cells[SW_N_DIRECTIONS];
  int count = 0;

  SW_FOR_EACH_DIRECTION (direction)
    {
      cells[count] = sw_grid_neighbour (&level->grid, cell, direction);
      count += is_free (level, cells[count]);
    }

  return count > 0 ? cells[sw_random_below (random, count)] : SW_NO_CELL;
}

void
sw_test_scatter_obstacles (SwLevel *level, SwRandom *random, int percent)
{
  for (int cell = 0; cell < sw_grid_size (&level->grid); cell++)
    if (is_free (level, (SwCell) cell) && sw_random_below (random, 100) < percent)
      sw_level_set_tile (level, (SwCell) cell,
                         sw_random_below (random, SPIKE_ODDS) == 0 ? SW_TILE_SPIKE : SW_TILE_WALL);
}

void
sw_test_scatter_snake (SwLevel *level, SwRandom *random, int length)
{
  level->length = 0;
  for (SwCell cell = pick_free_cell (level, random); cell != SW_NO_CELL && level->length < length;
       cell = pick_free_neighbour (level, random, cell))
    level->snake[level->length++] = cell;

  g_assert_cmpint (level->length, >, 0);
  level->facing = level->length > 1 ? sw_level_default_facing (level)
                                    : (SwDirection) sw_random_below (random, SW_N_DIRECTIONS);
}

void
sw_test_scatter_apples (SwLevel *level, SwRandom *random, int count)
{
  for (int i = 0; i < count; i++)
    {
      const SwCell cell = pick_free_cell (level, random);

      if (cell != SW_NO_CELL)
        sw_level_set_tile (level, cell, SW_TILE_APPLE);
    }
}

static SwLevel *
try_level (SwRandom *random)
{
  SwGrid grid = { 0 };

  grid.cols = sw_random_between (random, 3, 7);
  grid.rows = sw_random_between (random, 2, 7);
  grid.wrap = grid.rows >= SW_MIN_WRAP_SIDE && sw_random_below (random, 4) == 0;

  SwLevel *level = sw_level_new (grid);
  /* Wrap opens so many routes that the reference search needs more walls to stay quick. */
  const int least_obstacles = grid.wrap ? 25 : 5;
  const bool is_long = sw_random_below (random, 3) == 0;

  sw_test_scatter_obstacles (level, random, least_obstacles + sw_random_below (random, 25));
  sw_test_scatter_snake (level, random, sw_random_between (random, 1, is_long ? 14 : 4));
  sw_test_scatter_apples (level, random, sw_random_between (random, 1, is_long ? 4 : 7));
  return level;
}

SwLevel *
sw_test_random_level (SwRandom *random)
{
  for (;;)
    {
      g_autoptr (SwLevel) level = try_level (random);

      if (level->n_apples > 0)
        return g_steal_pointer (&level);
    }
}

char *
sw_test_random_walk (const SwLevel *level, SwState *state, SwRandom *random, int count)
{
  GString *moves = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    {
      SwState options[SW_N_DIRECTIONS];
      int n_options = 0;

      SW_FOR_EACH_DIRECTION (move)
        n_options += sw_rules_step (level, state, move, &options[n_options]) <= SW_OUTCOME_ATE;
      if (n_options == 0)
        break;

      *state = options[sw_random_below (random, n_options)];
      g_string_append_c (moves, sw_direction_to_letter (state->facing));
    }

  return g_string_free (moves, FALSE);
}
