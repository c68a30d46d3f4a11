#include "design/generator/mutate.h"

#include "design/edit.h"
#include "design/generator/maze.h"

#include <string.h>

/* Chances, as one in so many. */
#define ODDS_OF_SECOND_CHANGE 3
#define ODDS_OF_REVERSAL 4
#define ODDS_OF_WALL_SLIDING 3

#define MAX_SLITHER 4
#define SHUFFLES_PER_CELL 4

static bool
happens (SwRandom *random, int odds)
{
  return sw_random_below (random, odds) == 0;
}

static SwCell
pick_cell (const SwLevel *level, SwRandom *random)
{
  return (SwCell) sw_random_below (random, sw_grid_size (&level->grid));
}

static SwCell
pick_neighbour (const SwLevel *level, SwCell cell, SwRandom *random)
{
  return sw_grid_neighbour (&level->grid, cell, sw_random_below (random, SW_N_DIRECTIONS));
}

static void
reverse_snake (SwLevel *level)
{
  for (int front = 0, back = level->length - 1; front < back; front++, back--)
    {
      const SwCell cell = level->snake[front];

      level->snake[front] = level->snake[back];
      level->snake[back] = cell;
    }
}

/* An apple in the way changes places with the tail, so that a crowded board can still change. */
static bool
slither (SwLevel *level, SwRandom *random)
{
  const SwCell target = pick_neighbour (level, level->snake[0], random);
  const SwCell tail = level->snake[level->length - 1];

  if (target != SW_NO_CELL && level->tiles[target] == SW_TILE_APPLE)
    sw_edit_apply (&(SwEdit){ SW_EDIT_MOVE_APPLE, tail, target }, level);
  else if (!sw_edit_cell_is_free (level, target))
    return false;

  sw_snake_advance (sw_level_get_snake (level), target, false, level->snake);
  return true;
}

static bool
mutate_snake (SwLevel *level, SwRandom *random)
{
  const bool tail_leads = happens (random, 2);
  const bool reverses = happens (random, ODDS_OF_REVERSAL);
  bool changed = reverses;

  if (tail_leads)
    reverse_snake (level);
  for (int steps = sw_random_between (random, 1, MAX_SLITHER); steps > 0; steps--)
    changed |= slither (level, random);
  if (tail_leads != reverses)
    reverse_snake (level);

  level->facing = level->length > 1 ? sw_level_default_facing (level)
                                    : (SwDirection) sw_random_below (random, SW_N_DIRECTIONS);
  return changed || level->length == 1;
}

static bool
mutate_apple (SwLevel *level, SwRandom *random)
{
  const SwCell from = level->apples[sw_random_below (random, level->n_apples)];
  const SwCell to =
      happens (random, 2) ? pick_neighbour (level, from, random) : pick_cell (level, random);

  if (!sw_edit_cell_is_free (level, to))
    return false;

  sw_edit_apply (&(SwEdit){ SW_EDIT_MOVE_APPLE, to, from }, level);
  return true;
}

static bool
mutate_wall (SwLevel *level, SwRandom *random)
{
  const SwCell cell = pick_cell (level, random);

  if (level->tiles[cell] != SW_TILE_WALL)
    return sw_edit_cell_is_free (level, cell) && sw_level_set_tile (level, cell, SW_TILE_WALL);

  const SwCell beside = pick_neighbour (level, cell, random);

  if (happens (random, ODDS_OF_WALL_SLIDING) && sw_edit_cell_is_free (level, beside))
    sw_level_set_tile (level, beside, SW_TILE_WALL);

  return sw_level_set_tile (level, cell, SW_TILE_FLOOR);
}

static bool
mutate_anything (SwLevel *level, SwRandom *random)
{
  switch (sw_random_below (random, 3))
    {
    case 0:
      return sw_maze_suits (&level->grid) ? sw_maze_mutate (level, random)
                                          : mutate_wall (level, random);
    case 1:
      return mutate_apple (level, random);
    default:
      return mutate_snake (level, random);
    }
}

void
sw_mutate (SwLevel *level, SwRandom *random)
{
  for (int left = happens (random, ODDS_OF_SECOND_CHANGE) ? 2 : 1; left > 0;)
    left -= mutate_anything (level, random);
}

/* The cells in the order of a plough: along one row and back along the next. */
static SwCell
furrow_cell (const SwGrid *grid, int index)
{
  const int y = index / grid->cols;
  const int x = index % grid->cols;

  return sw_grid_cell (grid, y, y % 2 == 0 ? x : grid->cols - 1 - x);
}

/* Laying things out in a row and then shuffling them cannot fail, however full the board is. */
SwLevel *
sw_mutate_new_level (SwGrid grid, int length, int n_apples, SwRandom *random)
{
  g_assert (length + n_apples <= sw_grid_size (&grid));

  SwLevel *level = sw_level_new (grid);

  level->length = length;
  for (int i = 0; i < length; i++)
    level->snake[length - 1 - i] = furrow_cell (&grid, i);
  for (int i = 0; i < n_apples; i++)
    sw_level_set_tile (level, furrow_cell (&grid, length + i), SW_TILE_APPLE);

  for (int i = 0; i < SHUFFLES_PER_CELL * sw_grid_size (&grid); i++)
    {
      mutate_snake (level, random);
      mutate_apple (level, random);
      if (sw_maze_suits (&grid))
        sw_maze_mutate (level, random);
    }

  return level;
}
