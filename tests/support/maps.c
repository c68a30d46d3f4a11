#include "support/maps.h"

#include "formats/map.h"

static SwLevel *
read_map (const char *map, bool wrap)
{
  g_autofree char *lines = g_strdelimit (g_strdup (map), "/", '\n');
  g_autoptr (GError) error = NULL;
  SwLevel *level = sw_map_read (lines, -1, wrap, SW_READ_DRAFT, &error);

  g_assert_no_error (error);
  return level;
}

SwLevel *
sw_test_level_from_map (const char *map)
{
  return read_map (map, false);
}

SwLevel *
sw_test_level_from_wrapping_map (const char *map)
{
  return read_map (map, true);
}
