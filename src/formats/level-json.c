#include "formats/level-json.h"

#include "formats/json-write.h"
#include "formats/map.h"

#include <glib/gi18n.h>
#include <string.h>

static const char *const DIRECTIONS[] = { "up", "right", "down", "left", NULL };
static const char *const CELL_KEYS[] = { "y", "x", NULL };
static const char *const LEVEL_KEYS[] = {
  "cols",     "rows", "start", "body",  "walls",  "spikes", "apples", "map", "startDir",
  "maxSteps", "wrap", "id",    "title", "author", "note",   "format", NULL,
};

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

static SwLevel *
read_coordinates (SwJsonValue object, bool wrap, SwReadFlags flags, GError **error)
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

/* With one line for each element, so that the line of a fault tells the element. */
static bool
join_rows (SwJsonValue map, GString *text, GError **error)
{
  const char *row = "";
  int length;

  if (!JSON_NODE_HOLDS_ARRAY (map.node) && sw_json_read_string (map, &row, NULL))
    {
      g_string_append (text, row);
      return true;
    }
  if (!sw_json_read_list (map, G_MAXINT, &length, error))
    return false;

  for (int i = 0; i < length; i++)
    {
      const SwJsonValue element = sw_json_element (map, i);
      const gsize start = text->len;

      if (!sw_json_require (element, error) || !sw_json_read_string (element, &row, error))
        return false;

      g_string_append (text, row);
      if (strpbrk (row, "\r\n") != NULL)
        g_strdelimit (text->str + start, "\r\n", ' ');
      g_string_append_c (text, '\n');
    }

  return true;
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

static bool
check_map_stands_alone (SwJsonValue object, const SwGrid *grid, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (LIST_KEYS); i++)
    if (!check_not_given (sw_json_member (object, LIST_KEYS[i]), error))
      return false;

  return check_not_given (sw_json_member (object, "start"), error)
         && check_size_agrees (sw_json_member (object, "cols"), grid->cols, error)
         && check_size_agrees (sw_json_member (object, "rows"), grid->rows, error);
}

static SwLevel *
read_map (SwJsonValue object, bool wrap, SwReadFlags flags, GError **error)
{
  const SwJsonValue map = sw_json_member (object, "map");
  g_autoptr (GString) rows = g_string_new (NULL);
  int fault_line;

  if (!join_rows (map, rows, error))
    return NULL;

  const SwText text = { rows->str, rows->str + rows->len, 1 };
  g_autoptr (SwLevel) level = sw_map_parse (text, wrap, flags, &fault_line, error);

  if (level == NULL)
    {
      const bool has_row = fault_line > 0 && JSON_NODE_HOLDS_ARRAY (map.node);

      sw_json_place_error (has_row ? sw_json_element (map, fault_line - 1) : map, error);
      return NULL;
    }

  return check_map_stands_alone (object, &level->grid, error) ? g_steal_pointer (&level) : NULL;
}

static bool
read_facing (SwJsonValue value, SwLevel *level, GError **error)
{
  const SwDirection natural = sw_level_default_facing (level);
  int facing = (int) natural;

  if (!sw_json_read_keyword (value, DIRECTIONS, &facing, error))
    return false;

  level->facing = (SwDirection) facing;
  if (level->length > 1 && level->facing != natural)
    return sw_json_fail (value, error,
                         _ ("A snake with a body faces away from its neck, which here is “%s”."),
                         DIRECTIONS[natural]);

  return true;
}

static bool
read_details (SwJsonValue object, SwLevel *level, GError **error)
{
  return read_facing (sw_json_member (object, "startDir"), level, error)
         && sw_json_read_int (sw_json_member (object, "maxSteps"), 1, SW_MAX_STEPS,
                              &level->max_steps, error)
         && sw_json_read_text (sw_json_member (object, "id"), &level->id, error)
         && sw_json_read_text (sw_json_member (object, "title"), &level->title, error)
         && sw_json_read_text (sw_json_member (object, "author"), &level->author, error)
         && sw_json_read_text (sw_json_member (object, "note"), &level->note, error);
}

SwLevel *
sw_level_read_json (SwJsonValue value, SwReadFlags flags, GError **error)
{
  bool wrap = false;

  if (!sw_json_require (value, error) || !sw_json_check_format (value, error)
      || !sw_json_read_object (value, LEVEL_KEYS, error)
      || !sw_json_read_bool (sw_json_member (value, "wrap"), &wrap, error))
    return NULL;

  g_autoptr (SwLevel) level = sw_json_is_present (sw_json_member (value, "map"))
                                  ? read_map (value, wrap, flags, error)
                                  : read_coordinates (value, wrap, flags, error);

  return level != NULL && read_details (value, level, error) ? g_steal_pointer (&level) : NULL;
}

SwLevel *
sw_level_from_json (JsonNode *node, SwReadFlags flags, GError **error)
{
  g_autoptr (SwJson) json = sw_json_new_for_node (node);

  return sw_level_read_json (sw_json_root (json), flags, error);
}

static JsonObject *
new_cell (const SwGrid *grid, SwCell cell)
{
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "y", sw_grid_y (grid, cell));
  json_object_set_int_member (object, "x", sw_grid_x (grid, cell));
  return object;
}

static void
set_coordinates (JsonObject *object, const SwLevel *level)
{
  const SwGrid *grid = &level->grid;

  if (level->length > 1)
    {
      JsonArray *body = json_array_new ();

      for (int i = 1; i < level->length; i++)
        json_array_add_object_element (body, new_cell (grid, level->snake[i]));
      json_object_set_array_member (object, "body", body);
    }

  for (int tile = SW_TILE_WALL; tile <= SW_TILE_APPLE; tile++)
    {
      JsonArray *cells = json_array_new ();

      for (int cell = 0; cell < sw_grid_size (grid); cell++)
        if (level->tiles[cell] == tile)
          json_array_add_object_element (cells, new_cell (grid, (SwCell) cell));
      json_object_set_array_member (object, LIST_KEYS[tile], cells);
    }
}

static void
set_map (JsonObject *object, const SwLevel *level)
{
  g_auto (GStrv) rows = sw_map_dup_rows (level);
  JsonArray *map = json_array_new ();

  for (int y = 0; rows[y] != NULL; y++)
    json_array_add_string_element (map, rows[y]);
  json_object_set_array_member (object, "map", map);
}

JsonNode *
sw_level_to_json (const SwLevel *level, SwForm form)
{
  JsonObject *object = json_object_new ();

  sw_json_set_text (object, "id", level->id);
  sw_json_set_text (object, "title", level->title);
  sw_json_set_text (object, "author", level->author);
  sw_json_set_text (object, "note", level->note);
  if (form == SW_FORM_COORDINATES)
    {
      json_object_set_int_member (object, "cols", level->grid.cols);
      json_object_set_int_member (object, "rows", level->grid.rows);
      json_object_set_object_member (object, "start", new_cell (&level->grid, level->snake[0]));
    }
  if (form == SW_FORM_COORDINATES || level->facing != sw_level_default_facing (level))
    json_object_set_string_member (object, "startDir", DIRECTIONS[level->facing]);
  if (level->max_steps != SW_NO_LIMIT)
    json_object_set_int_member (object, "maxSteps", level->max_steps);
  if (level->grid.wrap)
    json_object_set_boolean_member (object, "wrap", TRUE);

  if (form == SW_FORM_MAP)
    set_map (object, level);
  else
    set_coordinates (object, level);

  return sw_json_node_take (object);
}
