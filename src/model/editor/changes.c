#include "model/editor/changes.h"

#include "design/transform.h"
#include "formats/json.h"

#include <glib/gi18n.h>
#include <string.h>

#define BLANK_SIDE 6
#define BLANK_LENGTH 3

SwLevel *
sw_level_new_blank (void)
{
  SwLevel *level = sw_level_new ((SwGrid){ BLANK_SIDE, BLANK_SIDE });

  level->length = BLANK_LENGTH;
  for (int i = 0; i < BLANK_LENGTH; i++)
    level->snake[i] = sw_grid_cell (&level->grid, 0, BLANK_LENGTH - 1 - i);

  return level;
}

bool
sw_level_plays_alike (const SwLevel *a, const SwLevel *b)
{
  return a->grid.cols == b->grid.cols && a->grid.rows == b->grid.rows
         && a->grid.wrap == b->grid.wrap && a->max_steps == b->max_steps && a->facing == b->facing
         && a->length == b->length
         && memcmp (a->snake, b->snake, (gsize) a->length * sizeof (SwCell)) == 0
         && memcmp (a->tiles, b->tiles, (gsize) sw_grid_size (&a->grid) * sizeof (SwTile)) == 0;
}

static char **
find_field (const SwLevel *level, SwField field)
{
  char *const *const fields[SW_N_FIELDS] = { &level->title, &level->note, &level->author };

  return (char **) fields[field];
}

const char *
sw_level_get_field (const SwLevel *level, SwField field)
{
  return *find_field (level, field);
}

const char *
sw_level_get_shown_title (const SwLevel *level)
{
  return level->title != NULL ? level->title : _ ("Untitled Level");
}

bool
sw_level_equal (const SwLevel *a, const SwLevel *b)
{
  for (SwField field = 0; field < SW_N_FIELDS; field++)
    if (g_strcmp0 (sw_level_get_field (a, field), sw_level_get_field (b, field)) != 0)
      return false;

  return g_strcmp0 (a->id, b->id) == 0 && sw_level_plays_alike (a, b);
}

char *
sw_field_dup_clean (const char *text)
{
  g_autofree char *cut =
      g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), SW_MAX_TEXT_LENGTH));
  g_autofree char *trimmed = sw_text_dup_trimmed (cut);

  return trimmed[0] != '\0' ? g_steal_pointer (&trimmed) : NULL;
}

SwLevel *
sw_level_with_field (const SwLevel *level, SwField field, const char *text)
{
  SwLevel *result = sw_level_copy (level);

  g_free (*find_field (result, field));
  *find_field (result, field) = sw_field_dup_clean (text);
  return result;
}

SwLevel *
sw_level_with_limit (const SwLevel *level, int limit)
{
  SwLevel *result = sw_level_copy (level);

  result->max_steps = CLAMP (limit, SW_NO_LIMIT, SW_MAX_STEPS);
  return result;
}

SwLevel *
sw_level_with_wrap (const SwLevel *level, bool wrap)
{
  SwLevel *result = sw_level_copy (level);

  result->grid.wrap = wrap && MIN (level->grid.cols, level->grid.rows) >= SW_MIN_WRAP_SIDE;
  for (int i = 1; i < result->length; i++)
    if (!sw_grid_direction (&result->grid, result->snake[i - 1], result->snake[i], NULL))
      result->length = i;

  return result;
}

SwLevel *
sw_level_with_size (const SwLevel *level, int cols, int rows)
{
  SwMargins margins = { 0 };

  margins.sides[SW_RIGHT] = CLAMP (cols, 1, SW_MAX_SIDE) - level->grid.cols;
  margins.sides[SW_DOWN] = CLAMP (rows, 1, SW_MAX_SIDE) - level->grid.rows;
  return sw_level_resize (level, margins);
}

static SwLevel *
roll (const SwLevel *level, SwDirection direction)
{
  const SwGrid *grid = &level->grid;
  SwLevel *result = sw_level_copy (level);

  /* Cleared first, since a level that is full of apples takes no more. */
  for (int cell = 0; cell < sw_grid_size (grid); cell++)
    sw_level_set_tile (result, (SwCell) cell, SW_TILE_FLOOR);

  for (int i = 0; i < level->length; i++)
    result->snake[i] = sw_grid_neighbour (grid, level->snake[i], direction);

  for (int cell = 0; cell < sw_grid_size (grid); cell++)
    sw_level_set_tile (result, sw_grid_neighbour (grid, (SwCell) cell, direction),
                       level->tiles[cell]);

  return result;
}

SwLevel *
sw_level_slide (const SwLevel *level, SwDirection direction)
{
  if (level->grid.wrap)
    return roll (level, direction);

  SwMargins margins = { 0 };

  margins.sides[direction] = -1;
  margins.sides[sw_direction_opposite (direction)] = 1;
  return sw_level_resize (level, margins);
}

SwLevel *
sw_level_duplicate (const SwLevel *level)
{
  /* Translators: the title of a copy of the level whose title is given. */
  g_autofree char *title =
      level->title != NULL ? g_strdup_printf (_ ("%s (copy)"), level->title) : g_strdup ("");
  SwLevel *copy = sw_level_with_field (level, SW_FIELD_TITLE, title);

  g_clear_pointer (&copy->id, g_free);
  return copy;
}
