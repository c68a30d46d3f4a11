#include "formats/level-rules.h"

#include <glib/gi18n.h>

bool
sw_level_rules_check_grid (SwGrid grid, GError **error)
{
  if (grid.wrap && MIN (grid.cols, grid.rows) < SW_MIN_WRAP_SIDE)
    return sw_format_fail (error, SW_FORMAT_ERROR_INVALID,
                           _ ("A board that wraps needs at least %d x %d cells, not %d x %d."),
                           SW_MIN_WRAP_SIDE, SW_MIN_WRAP_SIDE, grid.cols, grid.rows);

  return true;
}

bool
sw_level_rules_check_apples (const SwLevel *level, SwReadFlags flags, GError **error)
{
  if (level->n_apples == 0 && !(flags & SW_READ_DRAFT))
    return sw_format_fail (error, SW_FORMAT_ERROR_INVALID,
                           _ ("There is no apple. A level needs at least one."));

  return true;
}

bool
sw_level_rules_add_tile (SwLevel *level, SwCell cell, SwTile tile, GError **error)
{
  if (!sw_level_set_tile (level, cell, tile))
    return sw_format_fail (error, SW_FORMAT_ERROR_LIMIT,
                           _ ("There are too many apples. The limit is %d."), SW_MAX_APPLES);

  return true;
}

bool
sw_level_rules_add_segment (SwLevel *level, SwCell cell, GError **error)
{
  if (level->length == SW_MAX_START_LENGTH)
    return sw_format_fail (
        error, SW_FORMAT_ERROR_LIMIT,
        _ ("The snake is too long. The limit on its starting length is %d, head included."),
        SW_MAX_START_LENGTH);

  level->snake[level->length++] = cell;
  return true;
}
