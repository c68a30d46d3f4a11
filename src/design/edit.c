#include "design/edit.h"

#include <glib/gi18n.h>

bool
sw_edit_cell_is_free (const SwLevel *level, SwCell cell)
{
  return cell != SW_NO_CELL && level->tiles[cell] == SW_TILE_FLOOR
         && sw_snake_find (sw_level_get_snake (level), cell) < 0;
}

static void
add_edit (GArray *edits, SwEditKind kind, SwCell cell, SwCell from)
{
  g_array_append_vals (edits, &(SwEdit){ kind, cell, from }, 1);
}

static void
list_free_cells (const SwLevel *level, SwEditKind kind, SwCell from, GArray *edits)
{
  for (int cell = 0; cell < sw_grid_size (&level->grid); cell++)
    if (sw_edit_cell_is_free (level, cell))
      add_edit (edits, kind, cell, from);
}

static void
list_tiles (const SwLevel *level, SwEditKind kind, SwTile tile, GArray *edits)
{
  for (int cell = 0; cell < sw_grid_size (&level->grid); cell++)
    if (level->tiles[cell] == tile)
      add_edit (edits, kind, cell, SW_NO_CELL);
}

static void
list_snake_edits (const SwLevel *level, GArray *edits)
{
  const SwCell tail = level->snake[level->length - 1];

  SW_FOR_EACH_DIRECTION (way)
    {
      const SwCell cell = sw_grid_neighbour (&level->grid, tail, way);

      if (level->length < SW_MAX_START_LENGTH && sw_edit_cell_is_free (level, cell))
        add_edit (edits, SW_EDIT_GROW_TAIL, cell, SW_NO_CELL);
    }

  if (level->length > 1)
    {
      add_edit (edits, SW_EDIT_TRIM_TAIL, tail, SW_NO_CELL);
      return;
    }

  SW_FOR_EACH_DIRECTION (facing)
    if (facing != level->facing)
      g_array_append_vals (edits, &(SwEdit){ SW_EDIT_TURN_HEAD, tail, SW_NO_CELL, facing }, 1);

  list_free_cells (level, SW_EDIT_MOVE_HEAD, tail, edits);
}

GArray *
sw_edit_list_all (const SwLevel *level)
{
  GArray *edits = g_array_new (FALSE, FALSE, sizeof (SwEdit));

  list_free_cells (level, SW_EDIT_ADD_WALL, SW_NO_CELL, edits);
  list_tiles (level, SW_EDIT_REMOVE_WALL, SW_TILE_WALL, edits);
  list_tiles (level, SW_EDIT_REMOVE_SPIKE, SW_TILE_SPIKE, edits);
  if (level->n_apples < SW_MAX_APPLES)
    list_free_cells (level, SW_EDIT_ADD_APPLE, SW_NO_CELL, edits);
  if (level->n_apples > 1)
    list_tiles (level, SW_EDIT_REMOVE_APPLE, SW_TILE_APPLE, edits);

  list_snake_edits (level, edits);
  for (int apple = 0; apple < level->n_apples; apple++)
    list_free_cells (level, SW_EDIT_MOVE_APPLE, level->apples[apple], edits);

  return edits;
}

void
sw_edit_apply (const SwEdit *edit, SwLevel *level)
{
  switch (edit->kind)
    {
    case SW_EDIT_ADD_WALL:
      sw_level_set_tile (level, edit->cell, SW_TILE_WALL);
      break;
    case SW_EDIT_REMOVE_WALL:
    case SW_EDIT_REMOVE_SPIKE:
    case SW_EDIT_REMOVE_APPLE:
      sw_level_set_tile (level, edit->cell, SW_TILE_FLOOR);
      break;
    case SW_EDIT_MOVE_APPLE:
      sw_level_set_tile (level, edit->from, SW_TILE_FLOOR);
      G_GNUC_FALLTHROUGH;
    case SW_EDIT_ADD_APPLE:
      sw_level_set_tile (level, edit->cell, SW_TILE_APPLE);
      break;
    case SW_EDIT_GROW_TAIL:
      level->snake[level->length++] = edit->cell;
      level->facing = sw_level_default_facing (level);
      break;
    case SW_EDIT_TRIM_TAIL:
      level->length--;
      break;
    case SW_EDIT_TURN_HEAD:
      level->facing = edit->facing;
      break;
    case SW_EDIT_MOVE_HEAD:
      level->snake[0] = edit->cell;
      break;
    }
}

static const char *const TURNS[SW_N_DIRECTIONS] = {
  [SW_UP] = N_ ("Turn the head to face up"),
  [SW_RIGHT] = N_ ("Turn the head to face right"),
  [SW_DOWN] = N_ ("Turn the head to face down"),
  [SW_LEFT] = N_ ("Turn the head to face left"),
};

char *
sw_edit_describe (const SwEdit *edit, const SwGrid *grid)
{
  const int y = sw_grid_y (grid, edit->cell);
  const int x = sw_grid_x (grid, edit->cell);

  switch (edit->kind)
    {
    case SW_EDIT_ADD_WALL:
      /* Translators: here and in the other edits, y is the row and x the column. */
      return g_strdup_printf (_ ("Add a wall at (y %d, x %d)"), y, x);
    case SW_EDIT_REMOVE_WALL:
      return g_strdup_printf (_ ("Remove the wall at (y %d, x %d)"), y, x);
    case SW_EDIT_REMOVE_SPIKE:
      return g_strdup_printf (_ ("Remove the spike at (y %d, x %d)"), y, x);
    case SW_EDIT_ADD_APPLE:
      return g_strdup_printf (_ ("Add an apple at (y %d, x %d)"), y, x);
    case SW_EDIT_REMOVE_APPLE:
      return g_strdup_printf (_ ("Remove the apple at (y %d, x %d)"), y, x);
    case SW_EDIT_GROW_TAIL:
      return g_strdup_printf (_ ("Lengthen the tail to (y %d, x %d)"), y, x);
    case SW_EDIT_TRIM_TAIL:
      return g_strdup (_ ("Shorten the tail by one"));
    case SW_EDIT_TURN_HEAD:
      return g_strdup (_ (TURNS[edit->facing]));
    case SW_EDIT_MOVE_HEAD:
      return g_strdup_printf (_ ("Move the snake to (y %d, x %d)"), y, x);
    case SW_EDIT_MOVE_APPLE:
    default:
      return g_strdup_printf (_ ("Move the apple at (y %d, x %d) to (y %d, x %d)"),
                              sw_grid_y (grid, edit->from), sw_grid_x (grid, edit->from), y, x);
    }
}
