#include "design/transform.h"
#include "support/maps.h"
#include "support/random-levels.h"

static void
assert_board (const SwLevel *level, const char *map, SwDirection facing)
{
  g_autoptr (SwLevel) expected = sw_test_level_from_map (map);

  expected->facing = facing;
  g_assert_cmpstr (sw_level_fingerprint (level).text, ==, sw_level_fingerprint (expected).text);
}

static void
test_each_symmetry_does_what_it_says (void)
{
  static const struct
  {
    const char *map;
    SwDirection facing;
  } EXPECTED[SW_N_SYMMETRIES] = {
    [SW_SYMMETRY_NONE] = { ">SA/#.T", SW_RIGHT },
    [SW_SYMMETRY_TURN_RIGHT] = { "#v/.S/TA", SW_DOWN },
    [SW_SYMMETRY_TURN_HALF] = { "T.#/AS<", SW_LEFT },
    [SW_SYMMETRY_TURN_LEFT] = { "AT/S./^#", SW_UP },
    [SW_SYMMETRY_MIRROR_LEFT_RIGHT] = { "AS</T.#", SW_LEFT },
    [SW_SYMMETRY_MIRROR_RISING_DIAGONAL] = { "TA/.S/#^", SW_UP },
    [SW_SYMMETRY_MIRROR_TOP_BOTTOM] = { "#.T/>SA", SW_RIGHT },
    [SW_SYMMETRY_MIRROR_FALLING_DIAGONAL] = { "v#/S./AT", SW_DOWN },
  };
  g_autoptr (SwLevel) level = sw_test_level_from_map (EXPECTED[0].map);

  level->title = g_strdup ("Kept");
  level->max_steps = 7;
  for (SwSymmetry symmetry = 0; symmetry < SW_N_SYMMETRIES; symmetry++)
    {
      g_autoptr (SwLevel) result = sw_level_transform (level, symmetry);

      assert_board (result, EXPECTED[symmetry].map, EXPECTED[symmetry].facing);
      g_assert_cmpstr (result->title, ==, "Kept");
      g_assert_cmpint (result->max_steps, ==, 7);
    }
}

static void
test_symmetries_keep_the_game (void)
{
  SwRandom random = { 1 };

  for (int i = 0; i < 400; i++)
    {
      const SwSymmetry symmetry = i % SW_N_SYMMETRIES;
      g_autoptr (SwLevel) level = sw_test_random_level (&random);
      g_autoptr (SwLevel) turned = sw_level_transform (level, symmetry);
      SwState state;
      SwState turned_state;

      g_assert_cmpstr (sw_level_canonical_fingerprint (level).text, ==,
                       sw_level_canonical_fingerprint (turned).text);
      sw_rules_start (level, &state);
      sw_rules_start (turned, &turned_state);
      for (int step = 0; step < 30; step++)
        {
          const SwDirection move = sw_random_below (&random, SW_N_DIRECTIONS);
          const SwDirection turned_move = sw_symmetry_map_direction (symmetry, move);

          g_assert_cmpint (sw_rules_step (level, &state, move, &state), ==,
                           sw_rules_step (turned, &turned_state, turned_move, &turned_state));
        }
    }
}

static void
test_other_boards_differ (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map (".SA");
  const SwFingerprint facing_the_apple = sw_level_canonical_fingerprint (level);

  level->facing = SW_LEFT;
  g_assert_cmpstr (sw_level_canonical_fingerprint (level).text, !=, facing_the_apple.text);
}

static void
assert_resized (const char *map, SwMargins margins, const char *expected, SwDirection facing)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map (map);
  g_autoptr (SwLevel) resized = sw_level_resize (level, margins);

  assert_board (resized, expected, facing);
}

static void
test_resize (void)
{
  assert_resized (">SA", (SwMargins){ { 1, 0, 0, 2 } }, "...../..>SA", SW_RIGHT);
  assert_resized ("v<A/>S#", (SwMargins){ { 0, 0, 0, -1 } }, ".A/S#", SW_RIGHT);
  assert_resized ("A.#S/..>^", (SwMargins){ { 0, -1, 0, 0 } }, "AS#/...", SW_UP);
  assert_resized ("A#S", (SwMargins){ { 0, -1, 0, 0 } }, "AS", SW_RIGHT);
}

static void
test_resize_keeps_a_wrapping_level_valid (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_wrapping_map ("S.>/.../..A");
  g_autoptr (SwLevel) wider = sw_level_resize (level, (SwMargins){ { 0, 1, 0, 0 } });
  g_autoptr (SwLevel) lower = sw_level_resize (level, (SwMargins){ { 0, 0, -1, 0 } });

  g_assert_cmpint (level->length, ==, 2);
  g_assert_true (wider->grid.wrap);
  g_assert_cmpint (wider->length, ==, 1);
  g_assert_false (lower->grid.wrap);
  g_assert_cmpint (lower->length, ==, 1);
  g_assert_null (sw_level_resize (level, (SwMargins){ { -3, 0, 0, 0 } }));
  g_assert_null (sw_level_resize (level, (SwMargins){ { 0, SW_MAX_SIDE - 2, 0, 0 } }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/transform/each-symmetry", test_each_symmetry_does_what_it_says);
  g_test_add_func ("/transform/symmetries-keep-the-game", test_symmetries_keep_the_game);
  g_test_add_func ("/transform/other-boards-differ", test_other_boards_differ);
  g_test_add_func ("/transform/resize", test_resize);
  g_test_add_func ("/transform/resize-wrapping", test_resize_keeps_a_wrapping_level_valid);
  return g_test_run ();
}
