#include "core/level.h"

#include <string.h>

static gsize
allocation_size (const SwGrid *grid)
{
  return sizeof (SwLevel) + (gsize) sw_grid_size (grid) * sizeof (SwTile);
}

SwLevel *
sw_level_new (SwGrid grid)
{
  g_assert (grid.cols >= 1 && grid.cols <= SW_MAX_SIDE);
  g_assert (grid.rows >= 1 && grid.rows <= SW_MAX_SIDE);

  SwLevel *level = g_atomic_rc_box_alloc0 (allocation_size (&grid));

  level->grid = grid;
  level->length = 1;
  level->facing = SW_RIGHT;
  return level;
}

SwLevel *
sw_level_copy (const SwLevel *level)
{
  SwLevel *copy = g_atomic_rc_box_dup (allocation_size (&level->grid), (SwLevel *) level);

  copy->id = copy->title = copy->author = copy->note = NULL;
  sw_level_copy_texts (copy, level);
  return copy;
}

const SwLevel *
sw_level_ref (const SwLevel *level)
{
  return g_atomic_rc_box_acquire ((SwLevel *) level);
}

static void
free_texts (gpointer data)
{
  SwLevel *level = data;

  g_free (level->id);
  g_free (level->title);
  g_free (level->author);
  g_free (level->note);
}

void
sw_level_unref (const SwLevel *level)
{
  g_atomic_rc_box_release_full ((SwLevel *) level, free_texts);
}

void
sw_level_copy_texts (SwLevel *level, const SwLevel *source)
{
  g_assert (level != source);

  free_texts (level);
  level->id = g_strdup (source->id);
  level->title = g_strdup (source->title);
  level->author = g_strdup (source->author);
  level->note = g_strdup (source->note);
}

static int
count_apples_before (const SwLevel *level, SwCell cell)
{
  int count = 0;

  while (count < level->n_apples && level->apples[count] < cell)
    count++;

  return count;
}

bool
sw_level_set_tile (SwLevel *level, SwCell cell, SwTile tile)
{
  g_assert (cell < sw_grid_size (&level->grid));

  const bool had_apple = level->tiles[cell] == SW_TILE_APPLE;
  const bool has_apple = tile == SW_TILE_APPLE;

  if (has_apple != had_apple)
    {
      if (has_apple && level->n_apples == SW_MAX_APPLES)
        return false;

      const int place = count_apples_before (level, cell);
      const int n_later = level->n_apples - place - had_apple;

      memmove (level->apples + place + has_apple, level->apples + place + had_apple,
               (gsize) n_later * sizeof (SwCell));
      level->n_apples += has_apple - had_apple;
      if (has_apple)
        level->apples[place] = cell;
    }

  level->tiles[cell] = tile;
  return true;
}

int
sw_level_find_apple (const SwLevel *level, SwCell cell)
{
  return level->tiles[cell] == SW_TILE_APPLE ? count_apples_before (level, cell) : -1;
}

SwSnake
sw_level_get_snake (const SwLevel *level)
{
  return (SwSnake){ level->snake, level->length, level->facing };
}

SwDirection
sw_level_default_facing (const SwLevel *level)
{
  SwDirection facing = SW_RIGHT;

  if (level->length > 1)
    sw_grid_direction (&level->grid, level->snake[1], level->snake[0], &facing);

  return facing;
}

SwFingerprint
sw_level_fingerprint (const SwLevel *level)
{
  G_STATIC_ASSERT (sizeof (SwTile) == 1);

  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  const SwGrid *grid = &level->grid;
  const guint8 header[] = { (guint8) grid->cols, (guint8) grid->rows, grid->wrap,
                            (guint8) level->facing, (guint8) level->length };
  SwFingerprint fingerprint;

  g_checksum_update (checksum, header, sizeof header);
  for (int i = 0; i < level->length; i++)
    {
      const guint16 cell = GUINT16_TO_LE (level->snake[i]);

      g_checksum_update (checksum, (const guint8 *) &cell, sizeof cell);
    }
  g_checksum_update (checksum, (const guint8 *) level->tiles, sw_grid_size (grid));

  g_strlcpy (fingerprint.text, g_checksum_get_string (checksum), sizeof fingerprint.text);
  return fingerprint;
}
