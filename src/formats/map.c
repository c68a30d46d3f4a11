#include "formats/map.h"

#include "formats/map-marks.h"

#include <glib/gi18n.h>
#include <string.h>

static const char TILE_MARKS[] = SW_TILE_MARKS;
static const char SEGMENT_MARKS[] = SW_SEGMENT_MARKS;

typedef struct
{
  SwMapMarks marks;
  SwLevel *level;
  int n_segments;
  SwCell fault;
} Builder;

static bool
refuse_cell (Builder *builder, SwCell cell, const char *cause, GError **error)
{
  const SwGrid *grid = &builder->marks.grid;

  builder->fault = cell;
  return sw_format_fail (error, SW_FORMAT_ERROR_INVALID, "(y %d, x %d): %s", sw_grid_y (grid, cell),
                         sw_grid_x (grid, cell), cause);
}

static bool
place_mark (Builder *builder, SwCell cell, GError **error)
{
  SwLevel *level = builder->level;
  const char mark = builder->marks.cells[cell];
  const char *tile = strchr (TILE_MARKS, mark);

  builder->fault = cell;
  if (tile != NULL)
    return sw_level_rules_add_tile (level, cell, (SwTile) (tile - TILE_MARKS), error);

  if (mark != SW_MARK_HEAD)
    builder->n_segments++;
  else if (level->length == 0)
    level->snake[level->length++] = cell;
  else
    return refuse_cell (builder, cell, _ ("This is a second head. A map has one S."), error);

  return true;
}

static bool
place_marks (Builder *builder, GError **error)
{
  const int size = sw_grid_size (&builder->marks.grid);

  builder->level->length = 0;
  for (int cell = 0; cell < size; cell++)
    if (builder->marks.cells[cell] != TILE_MARKS[SW_TILE_FLOOR]
        && !place_mark (builder, (SwCell) cell, error))
      return false;

  builder->fault = SW_NO_CELL;
  if (builder->level->length == 0)
    return sw_format_fail (error, SW_FORMAT_ERROR_INVALID,
                           _ ("The map has no head. Mark the start with S."));

  return true;
}

/* Finds the segment that points at `ahead`, or SW_NO_CELL at the tail. */
static bool
find_follower (Builder *builder, SwCell ahead, SwCell *follower, GError **error)
{
  *follower = SW_NO_CELL;
  SW_FOR_EACH_DIRECTION (side)
    {
      const SwCell cell = sw_grid_neighbour (&builder->marks.grid, ahead, side);

      if (cell == SW_NO_CELL
          || builder->marks.cells[cell] != SEGMENT_MARKS[sw_direction_opposite (side)])
        continue;
      if (*follower != SW_NO_CELL)
        return refuse_cell (builder, ahead, _ ("The body forks: two segments point at this cell."),
                            error);
      *follower = cell;
    }

  return true;
}

static bool
refuse_loose_segment (Builder *builder, GError **error)
{
  const SwSnake snake = sw_level_get_snake (builder->level);
  SwCell cell = 0;

  while (strchr (SEGMENT_MARKS, builder->marks.cells[cell]) == NULL
         || sw_snake_find (snake, cell) >= 0)
    cell++;

  return refuse_cell (builder, cell,
                      _ ("The body is broken: this segment does not lead to the head. Each "
                         "segment points at the one ahead of it."),
                      error);
}

static bool
trace_body (Builder *builder, GError **error)
{
  SwLevel *level = builder->level;
  SwCell cell = level->snake[0];

  while (level->length <= builder->n_segments)
    {
      if (!find_follower (builder, cell, &cell, error))
        return false;
      if (cell == SW_NO_CELL)
        return refuse_loose_segment (builder, error);
      if (!sw_level_rules_add_segment (level, cell, error))
        return false;
    }

  level->facing = sw_level_default_facing (level);
  return true;
}

SwLevel *
sw_map_parse (SwText text, bool wrap, SwReadFlags flags, int *fault_line, GError **error)
{
  Builder builder = { .fault = SW_NO_CELL };
  SwGrid *grid = &builder.marks.grid;

  *fault_line = 0;
  if (!sw_map_marks_read (&builder.marks, text, fault_line, error))
    return NULL;

  grid->wrap = wrap;
  if (!sw_level_rules_check_grid (*grid, error))
    return NULL;

  g_autoptr (SwLevel) level = sw_level_new (*grid);

  builder.level = level;
  if (place_marks (&builder, error) && trace_body (&builder, error)
      && sw_level_rules_check_apples (level, flags, error))
    return g_steal_pointer (&level);

  if (builder.fault != SW_NO_CELL)
    *fault_line = builder.marks.lines[sw_grid_y (grid, builder.fault)];
  return NULL;
}

SwLevel *
sw_map_read (const char *data, gssize length, bool wrap, SwReadFlags flags, GError **error)
{
  SwText text;
  int fault_line;

  if (!sw_text_open (&text, data, length, error))
    return NULL;

  SwLevel *level = sw_map_parse (text, wrap, flags, &fault_line, error);

  if (level == NULL)
    sw_format_error_place (error, fault_line, 0);

  return level;
}

GStrv
sw_map_dup_rows (const SwLevel *level)
{
  const SwGrid *grid = &level->grid;
  GStrv rows = g_new0 (char *, (gsize) grid->rows + 1);

  for (int y = 0; y < grid->rows; y++)
    {
      rows[y] = g_strnfill ((gsize) grid->cols * 2 - 1, ' ');
      for (int x = 0; x < grid->cols; x++)
        rows[y][(gsize) x * 2] = TILE_MARKS[level->tiles[y * grid->cols + x]];
    }

  for (int i = 0; i < level->length; i++)
    {
      const SwCell cell = level->snake[i];
      char *mark = &rows[sw_grid_y (grid, cell)][(gsize) sw_grid_x (grid, cell) * 2];
      SwDirection ahead;

      if (i > 0 && sw_grid_direction (grid, cell, level->snake[i - 1], &ahead))
        *mark = SEGMENT_MARKS[ahead];
      else
        *mark = SW_MARK_HEAD;
    }

  return rows;
}

char *
sw_map_write (const SwLevel *level)
{
  g_auto (GStrv) rows = sw_map_dup_rows (level);
  g_autofree char *joined = g_strjoinv ("\n", rows);

  return g_strconcat (joined, "\n", NULL);
}

bool
sw_map_holds_rules (const SwLevel *level)
{
  return !level->grid.wrap && level->max_steps == SW_NO_LIMIT
         && level->facing == sw_level_default_facing (level);
}
