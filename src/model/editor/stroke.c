#include "model/editor/stroke.h"

#include "design/edit.h"

static const SwTile PAINTS[SW_N_TOOLS] = {
  [SW_TOOL_WALL] = SW_TILE_WALL,
  [SW_TOOL_SPIKE] = SW_TILE_SPIKE,
  [SW_TOOL_APPLE] = SW_TILE_APPLE,
};

static int
find_segment (const SwLevel *level, SwCell cell)
{
  return sw_snake_find (sw_level_get_snake (level), cell);
}

/* A head with a body has to face away from its neck, so there the two ends change places. */
static void
turn_head (SwLevel *level)
{
  for (int front = 0, back = level->length - 1; front < back; front++, back--)
    {
      const SwCell cell = level->snake[front];

      level->snake[front] = level->snake[back];
      level->snake[back] = cell;
    }

  level->facing =
      level->length > 1 ? sw_level_default_facing (level) : sw_direction_turn (level->facing, 1);
}

/* Going over the body again cuts it back to that segment. */
static void
lead_tail_to (SwLevel *level, SwCell cell)
{
  const int segment = find_segment (level, cell);

  if (segment >= 0)
    level->length = segment + 1;
  else if (level->length < SW_MAX_START_LENGTH
           && sw_grid_direction (&level->grid, level->snake[level->length - 1], cell, NULL))
    level->snake[level->length++] = cell;
}

static void
draw_snake (const SwStroke *stroke, SwLevel *level)
{
  const SwCell first = stroke->cells[0];
  const bool lengthens =
      stroke->n_cells == 1
      && sw_grid_direction (&level->grid, level->snake[level->length - 1], first, NULL);

  if (find_segment (level, first) < 0 && !lengthens)
    {
      level->snake[0] = first;
      level->length = 1;
    }

  for (int i = 0; i < stroke->n_cells; i++)
    lead_tail_to (level, stroke->cells[i]);

  for (int i = 0; i < level->length; i++)
    sw_level_set_tile (level, level->snake[i], SW_TILE_FLOOR);

  if (level->length > 1)
    level->facing = sw_level_default_facing (level);
}

static SwCell
shift_cell (const SwGrid *grid, SwCell cell, SwCell from, SwCell to)
{
  const int y = sw_grid_y (grid, cell) + sw_grid_y (grid, to) - sw_grid_y (grid, from);
  const int x = sw_grid_x (grid, cell) + sw_grid_x (grid, to) - sw_grid_x (grid, from);

  return grid->wrap
             ? sw_grid_cell (grid, (y + grid->rows) % grid->rows, (x + grid->cols) % grid->cols)
             : sw_grid_cell (grid, y, x);
}

static bool
try_moving_snake (SwLevel *level, SwCell from, SwCell to)
{
  for (int i = 0; i < level->length; i++)
    {
      const SwCell cell = shift_cell (&level->grid, level->snake[i], from, to);

      if (cell == SW_NO_CELL || level->tiles[cell] != SW_TILE_FLOOR)
        return false;
    }

  for (int i = 0; i < level->length; i++)
    level->snake[i] = shift_cell (&level->grid, level->snake[i], from, to);

  return true;
}

static bool
try_moving_tile (SwLevel *level, SwCell from, SwCell to)
{
  const SwTile tile = level->tiles[from];

  if (to != from && !sw_edit_cell_is_free (level, to))
    return false;

  sw_level_set_tile (level, from, SW_TILE_FLOOR);
  return sw_level_set_tile (level, to, tile);
}

/* The thing stays on the last cell of the stroke that has room for it. */
static void
move (const SwStroke *stroke, SwLevel *level)
{
  const SwCell from = stroke->cells[0];
  const bool is_snake = find_segment (level, from) >= 0;

  for (int i = stroke->n_cells - 1; i > 0; i--)
    if ((is_snake ? try_moving_snake : try_moving_tile) (level, from, stroke->cells[i]))
      return;
}

/* The head stays, since every level has one. */
static void
erase (const SwStroke *stroke, SwLevel *level)
{
  for (int i = 0; i < stroke->n_cells; i++)
    {
      const int segment = find_segment (level, stroke->cells[i]);

      if (segment > 0)
        level->length = segment;

      sw_level_set_tile (level, stroke->cells[i], SW_TILE_FLOOR);
    }
}

/* A click on a tile of the tool's own kind takes it away. A drag paints only floor beyond its first
 * cell, so that a slip of the hand destroys nothing. */
static void
paint (const SwStroke *stroke, SwLevel *level)
{
  const SwTile tile = PAINTS[stroke->tool];
  const SwCell first = stroke->cells[0];
  const bool toggles = stroke->released && stroke->n_cells == 1 && level->tiles[first] == tile;

  sw_level_set_tile (level, first, toggles ? SW_TILE_FLOOR : tile);
  for (int i = 1; i < stroke->n_cells; i++)
    if (sw_edit_cell_is_free (level, stroke->cells[i]))
      sw_level_set_tile (level, stroke->cells[i], tile);
}

SwLevel *
sw_stroke_apply (const SwStroke *stroke, const SwLevel *before)
{
  g_assert (stroke->n_cells > 0);

  SwLevel *level = sw_level_copy (before);
  const int segment = find_segment (before, stroke->cells[0]);
  const bool on_apple = before->tiles[stroke->cells[0]] == SW_TILE_APPLE;
  const bool clicked = stroke->released && stroke->n_cells == 1;

  if (stroke->tool == SW_TOOL_ERASE)
    erase (stroke, level);
  else if (segment == 0 && clicked)
    turn_head (level);
  else if (stroke->tool == SW_TOOL_SNAKE && (segment != 0 || stroke->n_cells > 1))
    draw_snake (stroke, level);
  else if (stroke->tool == SW_TOOL_MOVE || segment >= 0 || (on_apple && !clicked))
    move (stroke, level);
  else
    paint (stroke, level);

  return level;
}
