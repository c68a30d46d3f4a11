#include "design/transform.h"

#include <stdlib.h>
#include <string.h>

/* Each symmetry is a left-right mirroring or none, followed by turns. */
static bool
mirrors (SwSymmetry symmetry)
{
  return symmetry >= SW_SYMMETRY_MIRROR_LEFT_RIGHT;
}

static int
count_turns (SwSymmetry symmetry)
{
  return (int) symmetry % SW_N_DIRECTIONS;
}

SwDirection
sw_symmetry_map_direction (SwSymmetry symmetry, SwDirection direction)
{
  if (mirrors (symmetry) && sw_direction_dx (direction) != 0)
    direction = sw_direction_opposite (direction);

  return sw_direction_turn (direction, count_turns (symmetry));
}

static SwGrid
turn_grid (SwGrid grid)
{
  return (SwGrid){ .cols = grid.rows, .rows = grid.cols, .wrap = grid.wrap };
}

SwCell
sw_symmetry_map_cell (SwSymmetry symmetry, const SwGrid *grid, SwCell cell)
{
  SwGrid turned = *grid;
  int y = sw_grid_y (grid, cell);
  int x = sw_grid_x (grid, cell);

  if (mirrors (symmetry))
    x = grid->cols - 1 - x;

  for (int i = 0; i < count_turns (symmetry); i++)
    {
      const int from_bottom = turned.rows - 1 - y;

      y = x;
      x = from_bottom;
      turned = turn_grid (turned);
    }

  return sw_grid_cell (&turned, y, x);
}

static SwLevel *
new_blank_like (const SwLevel *level, SwGrid grid)
{
  SwLevel *blank = sw_level_new (grid);

  sw_level_copy_texts (blank, level);
  blank->max_steps = level->max_steps;
  blank->facing = level->facing;
  return blank;
}

SwLevel *
sw_level_transform (const SwLevel *level, SwSymmetry symmetry)
{
  const SwGrid *grid = &level->grid;
  SwLevel *result = new_blank_like (level, count_turns (symmetry) % 2 ? turn_grid (*grid) : *grid);

  for (int cell = 0; cell < sw_grid_size (grid); cell++)
    if (level->tiles[cell] != SW_TILE_FLOOR)
      sw_level_set_tile (result, sw_symmetry_map_cell (symmetry, grid, cell), level->tiles[cell]);

  for (int i = 0; i < level->length; i++)
    result->snake[i] = sw_symmetry_map_cell (symmetry, grid, level->snake[i]);

  result->length = level->length;
  result->facing = sw_symmetry_map_direction (symmetry, level->facing);
  return result;
}

static SwCell
shift_cell (const SwGrid *from, const SwGrid *to, SwMargins margins, SwCell cell)
{
  return sw_grid_cell (to, sw_grid_y (from, cell) + margins.sides[SW_UP],
                       sw_grid_x (from, cell) + margins.sides[SW_LEFT]);
}

/* Only a board with no floor at all gives up a tile for the head. */
static void
place_head_near (SwLevel *level, int y, int x)
{
  const SwGrid *grid = &level->grid;
  int least = G_MAXINT;

  for (int cell = 0; cell < sw_grid_size (grid); cell++)
    {
      const int cost = abs (sw_grid_y (grid, cell) - y) + abs (sw_grid_x (grid, cell) - x)
                       + (level->tiles[cell] == SW_TILE_FLOOR ? 0 : SW_MAX_CELLS);

      if (cost < least)
        {
          least = cost;
          level->snake[0] = (SwCell) cell;
        }
    }

  sw_level_set_tile (level, level->snake[0], SW_TILE_FLOOR);
}

static void
shift_snake (const SwLevel *level, SwMargins margins, SwLevel *result)
{
  const SwGrid *grid = &level->grid;

  result->snake[0] = shift_cell (grid, &result->grid, margins, level->snake[0]);
  if (result->snake[0] == SW_NO_CELL)
    {
      place_head_near (result, sw_grid_y (grid, level->snake[0]) + margins.sides[SW_UP],
                       sw_grid_x (grid, level->snake[0]) + margins.sides[SW_LEFT]);
      return;
    }

  for (int i = 1; i < level->length; i++)
    {
      const SwCell cell = shift_cell (grid, &result->grid, margins, level->snake[i]);

      if (!sw_grid_direction (&result->grid, result->snake[i - 1], cell, NULL))
        break;

      result->snake[result->length++] = cell;
    }
}

SwLevel *
sw_level_resize (const SwLevel *level, SwMargins margins)
{
  SwGrid grid = level->grid;

  grid.cols += margins.sides[SW_LEFT] + margins.sides[SW_RIGHT];
  grid.rows += margins.sides[SW_UP] + margins.sides[SW_DOWN];
  if (MIN (grid.cols, grid.rows) < 1 || MAX (grid.cols, grid.rows) > SW_MAX_SIDE)
    return NULL;

  grid.wrap = grid.wrap && MIN (grid.cols, grid.rows) >= SW_MIN_WRAP_SIDE;

  SwLevel *result = new_blank_like (level, grid);

  for (int cell = 0; cell < sw_grid_size (&level->grid); cell++)
    {
      const SwCell shifted = shift_cell (&level->grid, &grid, margins, cell);

      if (shifted != SW_NO_CELL)
        sw_level_set_tile (result, shifted, level->tiles[cell]);
    }

  shift_snake (level, margins, result);
  return result;
}

SwFingerprint
sw_level_canonical_fingerprint (const SwLevel *level)
{
  SwFingerprint least = sw_level_fingerprint (level);

  for (SwSymmetry symmetry = SW_SYMMETRY_TURN_RIGHT; symmetry < SW_N_SYMMETRIES; symmetry++)
    {
      g_autoptr (SwLevel) variant = sw_level_transform (level, symmetry);
      const SwFingerprint fingerprint = sw_level_fingerprint (variant);

      if (strcmp (fingerprint.text, least.text) < 0)
        least = fingerprint;
    }

  return least;
}
