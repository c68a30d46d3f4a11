#include "formats/coordinates-json.h"

#include <glib/gi18n.h>

static const char *const CELL_KEYS[] = { "y", "x", NULL };

/* The lists of cells. The body's lie on floor. */
static const char *const LIST_KEYS[] = {
  [SW_TILE_FLOOR] = "body",
  [SW_TILE_WALL] = "walls",
  [SW_TILE_SPIKE] = "spikes",
  [SW_TILE_APPLE] = "apples",
};

static bool
read_required_int (SwJsonValue value, int min, int max, int *result, GError **error)
{
  return sw_json_require (value, error) && sw_json_read_int (value, min, max, result, error);
}

static bool
read_coordinate (SwJsonValue value, int size, int *result, GError **error)
{
  g_autoptr (GError) fault = NULL;

  if (read_required_int (value, 0, size - 1, result, &fault))
    return true;
  if (read_required_int (value, G_MININT, G_MAXINT, result, NULL))
    return sw_json_fail (value, error, _ ("%d is off the board, which runs from 0 to %d."), *result,
                         size - 1);

  g_propagate_error (error, g_steal_pointer (&fault));
  return false;
}

static bool
read_cell (SwJsonValue value, const SwGrid *grid, SwCell *cell, GError **error)
{
  int y = 0;
  int x = 0;

  if (!sw_json_require (value, error))
    return false;
  /* A pair of numbers would not say which of them is the row. */
  if (!sw_json_read_object (value, CELL_KEYS, NULL))
    return sw_json_fail (value, error, _ ("A cell is written like {\"y\": 2, \"x\": 5}."));
  if (!read_coordinate (sw_json_member (value, "y"), grid->rows, &y, error)
      || !read_coordinate (sw_json_member (value, "x"), grid->cols, &x, error))
    return false;

  *cell = sw_grid_cell (grid, y, x);
  return true;
}

static bool
check_cell_is_free (const SwLevel *level, SwCell cell, GError **error)
{
  const int segment = sw_snake_find (sw_level_get_snake (level), cell);

  if (segment < 0 && level->tiles[cell] == SW_TILE_FLOOR)
    return true;

  return sw_format_fail (error, SW_FORMAT_ERROR_INVALID,
                         /* Translators: the last is a key of the file, such as "walls". */
                         _ ("Two things are on one cell: (y %d, x %d) is already in “%s”."),
                         sw_grid_y (&level->grid, cell), sw_grid_x (&level->grid, cell),
                         segment == 0 ? "start" : LIST_KEYS[level->tiles[cell]]);
}

static bool
add_cell (SwLevel *level, SwCell cell, SwTile tile, GError **error)
{
  const SwGrid *grid = &level->grid;
  const SwCell tail = level->snake[level->length - 1];

  if (!check_cell_is_free (level, cell, error))
    return false;
  if (tile != SW_TILE_FLOOR)
    return sw_level_rules_add_tile (level, cell, tile, error);
  if (!sw_grid_direction (grid, tail, cell, NULL))
    return sw_format_fail (error, SW_FORMAT_ERROR_INVALID,
                           _ ("The body is broken: (y %d, x %d) is not next to (y %d, x %d). List "
                              "the segments from the neck to the tail."),
                           sw_grid_y (grid, cell), sw_grid_x (grid, cell), sw_grid_y (grid, tail),
                           sw_grid_x (grid, tail));

  return sw_level_rules_add_segment (level, cell, error);
}

static bool
read_cells (SwJsonValue object, SwTile tile, SwLevel *level, GError **error)
{
  const SwJsonValue list = sw_json_member (object, LIST_KEYS[tile]);
  int length;

  if (!sw_json_read_list (list, SW_MAX_CELLS, &length, error))
    return false;

  for (int i = 0; i < length; i++)
    {
      const SwJsonValue element = sw_json_element (list, i);
      SwCell cell = 0;

      if (!read_cell (element, &level->grid, &cell, error))
        return false;
      if (!add_cell (level, cell, tile, error))
        return sw_json_place_error (element, error);
    }

  return true;
}

static bool
read_grid (SwJsonValue object, SwGrid *grid, GError **error)
{
  if (!read_required_int (sw_json_member (object, "cols"), 1, SW_MAX_SIDE, &grid->cols, error)
      || !read_required_int (sw_json_member (object, "rows"), 1, SW_MAX_SIDE, &grid->rows, error))
    return false;

  return sw_level_rules_check_grid (*grid, error)
         || sw_json_place_error (sw_json_member (object, "wrap"), error);
}

SwLevel *
sw_coordinates_read_json (SwJsonValue object, bool wrap, SwReadFlags flags, GError **error)
{
  SwGrid grid = { .wrap = wrap };

  if (!read_grid (object, &grid, error))
    return NULL;

  g_autoptr (SwLevel) level = sw_level_new (grid);

  if (!read_cell (sw_json_member (object, "start"), &grid, &level->snake[0], error))
    return NULL;
  for (int tile = SW_TILE_FLOOR; tile <= SW_TILE_APPLE; tile++)
    if (!read_cells (object, (SwTile) tile, level, error))
      return NULL;

  if (sw_level_rules_check_apples (level, flags, error))
    return g_steal_pointer (&level);

  sw_json_place_error (sw_json_member (object, "apples"), error);
  return NULL;
}

static bool
check_size_agrees (SwJsonValue value, int size, GError **error)
{
  int stated = size;

  if (!sw_json_read_int (value, 1, SW_MAX_SIDE, &stated, error))
    return false;

  return stated == size
         || sw_json_fail (value, error, _ ("This says %d, but the map has %d."), stated, size);
}

static bool
check_not_given (SwJsonValue value, GError **error)
{
  int length;

  return sw_json_read_list (value, 0, &length, NULL)
         || sw_json_fail (value, error,
                          _ ("A level with a map takes its cells from the map alone."));
}

bool
sw_coordinates_check_absent (SwJsonValue object, const SwGrid *grid, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (LIST_KEYS); i++)
    if (!check_not_given (sw_json_member (object, LIST_KEYS[i]), error))
      return false;

  return check_not_given (sw_json_member (object, "start"), error)
         && check_size_agrees (sw_json_member (object, "cols"), grid->cols, error)
         && check_size_agrees (sw_json_member (object, "rows"), grid->rows, error);
}

static JsonObject *
new_cell (const SwGrid *grid, SwCell cell)
{
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "y", sw_grid_y (grid, cell));
  json_object_set_int_member (object, "x", sw_grid_x (grid, cell));
  return object;
}

JsonArray *
sw_cells_to_json (const SwGrid *grid, const SwCell *cells, int count)
{
  JsonArray *array = json_array_sized_new ((guint) count);

  for (int i = 0; i < count; i++)
    json_array_add_object_element (array, new_cell (grid, cells[i]));

  return array;
}

void
sw_coordinates_set_start (JsonObject *object, const SwLevel *level)
{
  json_object_set_int_member (object, "cols", level->grid.cols);
  json_object_set_int_member (object, "rows", level->grid.rows);
  json_object_set_object_member (object, "start", new_cell (&level->grid, level->snake[0]));
}

void
sw_coordinates_set_lists (JsonObject *object, const SwLevel *level)
{
  const SwGrid *grid = &level->grid;

  if (level->length > 1)
    json_object_set_array_member (object, LIST_KEYS[SW_TILE_FLOOR],
                                  sw_cells_to_json (grid, level->snake + 1, level->length - 1));

  for (int tile = SW_TILE_WALL; tile <= SW_TILE_APPLE; tile++)
    {
      JsonArray *cells = json_array_new ();

      for (int cell = 0; cell < sw_grid_size (grid); cell++)
        if (level->tiles[cell] == tile)
          json_array_add_object_element (cells, new_cell (grid, (SwCell) cell));
      json_object_set_array_member (object, LIST_KEYS[tile], cells);
    }
}
