#include "formats/document.h"
#include "formats/write.h"
#include "fuzz/fuzz.h"
#include "support/documents.h"

void
sw_fuzz_check_error (const GError *error)
{
  g_assert_nonnull (error);

  g_autofree char *printable = sw_text_dup_printable (error->message);

  g_assert_cmpuint (error->domain, ==, SW_FORMAT_ERROR);
  g_assert_cmpstr (printable, ==, error->message);
}

static void
check_snake (const SwLevel *level)
{
  for (int i = 0; i < level->length; i++)
    {
      const SwCell cell = level->snake[i];

      g_assert_cmpint (level->tiles[cell], ==, SW_TILE_FLOOR);
      g_assert_cmpint (sw_snake_find (sw_level_get_snake (level), cell), ==, i);
      g_assert_true (i == 0 || sw_grid_direction (&level->grid, cell, level->snake[i - 1], NULL));
    }
}

void
sw_fuzz_check_level (const SwLevel *level)
{
  g_autofree char *coordinates = sw_write_level (level, SW_FORM_COORDINATES);
  g_autofree char *map = sw_write_level_as_map (level);

  g_assert_cmpint (level->n_apples, >, 0);
  check_snake (level);
  sw_test_assert_reads_as (coordinates, level);
  sw_test_assert_reads_as (map, level);
}
