/* What makes a level sound, in whichever form it is written. The errors name no place, which the
 * reader of each form adds. Pure functions. */
#pragma once

#include "core/level.h"
#include "formats/error.h"

typedef enum
{
  SW_READ_STRICT = 0,
  SW_READ_SKIP_BAD_LEVELS = 1 << 0, /* a pack gives its good levels, and an error for each other */
  SW_READ_DRAFT = 1 << 1,           /* a level may still be without apples */
} SwReadFlags;

bool sw_level_rules_check_grid (SwGrid grid, GError **error);
bool sw_level_rules_check_apples (const SwLevel *level, SwReadFlags flags, GError **error);

/* Each refuses to go past the limit on apples or on the starting length. */
bool sw_level_rules_add_tile (SwLevel *level, SwCell cell, SwTile tile, GError **error);
bool sw_level_rules_add_segment (SwLevel *level, SwCell cell, GError **error);
