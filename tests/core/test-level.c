#include "core/level.h"
#include "support/maps.h"

static void
test_apples_stay_in_order (void)
{
  g_autoptr (SwLevel) level = sw_level_new ((SwGrid){ 9, 9 });
  const SwCell expected[] = { 3, 40 };

  sw_level_set_tile (level, 40, SW_TILE_APPLE);
  sw_level_set_tile (level, 7, SW_TILE_APPLE);
  sw_level_set_tile (level, 3, SW_TILE_APPLE);
  sw_level_set_tile (level, 3, SW_TILE_APPLE);
  sw_level_set_tile (level, 7, SW_TILE_WALL);

  g_assert_cmpmem (level->apples, level->n_apples * sizeof (SwCell), expected, sizeof expected);
  g_assert_cmpint (sw_level_find_apple (level, 40), ==, 1);
  g_assert_cmpint (sw_level_find_apple (level, 7), ==, -1);
}

static void
test_apples_are_limited (void)
{
  g_autoptr (SwLevel) level = sw_level_new ((SwGrid){ 9, 9 });

  for (SwCell cell = 1; cell <= SW_MAX_APPLES; cell++)
    g_assert_true (sw_level_set_tile (level, cell, SW_TILE_APPLE));

  g_assert_false (sw_level_set_tile (level, 80, SW_TILE_APPLE));
  g_assert_cmpint (level->tiles[80], ==, SW_TILE_FLOOR);
}

/* Saved progress is keyed by this value: SHA-256 of 03 01 00 01 01, 00 00, 00 01 03. */
static void
test_fingerprint_is_fixed (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map ("S#A");

  level->title = g_strdup ("Texts play no part");
  level->max_steps = 7;

  const SwFingerprint fingerprint = sw_level_fingerprint (level);

  g_assert_cmpstr (fingerprint.text, ==, "1fd376db865f7cd0dd03434d556ec5b1");
}

static void
add_fingerprint (GHashTable *seen, const SwLevel *level)
{
  const SwFingerprint fingerprint = sw_level_fingerprint (level);

  g_assert_true (g_hash_table_add (seen, g_strdup (fingerprint.text)));
}

static void
test_fingerprint_follows_the_board (void)
{
  static const char *const MAPS[] = { "S.A/.../...", "S.A/.#./...", "S.A/.T./...", "S.A/^../...",
                                      "S.A......",   ".SA/.../...", "S../..A/..." };
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (MAPS); i++)
    {
      g_autoptr (SwLevel) level = sw_test_level_from_map (MAPS[i]);

      add_fingerprint (seen, level);
    }

  g_autoptr (SwLevel) level = sw_test_level_from_wrapping_map (MAPS[0]);

  add_fingerprint (seen, level);
  level->facing = SW_DOWN;
  add_fingerprint (seen, level);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/level/apples-stay-in-order", test_apples_stay_in_order);
  g_test_add_func ("/level/apples-are-limited", test_apples_are_limited);
  g_test_add_func ("/level/fingerprint-is-fixed", test_fingerprint_is_fixed);
  g_test_add_func ("/level/fingerprint-follows-the-board", test_fingerprint_follows_the_board);
  return g_test_run ();
}
