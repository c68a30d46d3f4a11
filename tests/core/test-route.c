#include "core/route.h"
#include "support/maps.h"
#include "support/random-levels.h"
#include "support/reference-search.h"

static void
assert_route (const char *map, int y, int x, const char *expected)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map (map);
  SwState state;

  sw_rules_start (level, &state);

  g_autofree char *route = sw_route_find (level, &state, sw_grid_cell (&level->grid, y, x));

  g_assert_cmpstr (route, ==, expected);
}

static void
test_examples (void)
{
  assert_route ("ST.A/....", 0, 2, "DRRU");
  assert_route ("SA.A/....", 0, 2, "DRRU");
  assert_route ("S.A", 0, 2, "RR");
  assert_route ("SA.A", 0, 3, NULL);
  assert_route ("S.TA", 0, 2, NULL);
  assert_route ("S.#A", 0, 2, NULL);
  assert_route ("A.S.", 0, 0, NULL);
}

/* The same question as a puzzle: the target is the one apple, and the others are walls. */
static int
count_fewest_steps (const SwLevel *level, SwCell target)
{
  g_autoptr (SwLevel) puzzle = sw_level_copy (level);

  for (int i = 0; i < level->n_apples; i++)
    sw_level_set_tile (puzzle, level->apples[i], SW_TILE_WALL);
  sw_level_set_tile (puzzle, target, SW_TILE_APPLE);
  return sw_reference_search (puzzle, NULL, 0);
}

static void
test_routes_are_legal_and_shortest (void)
{
  SwRandom random = { 3 };
  int found = 0;

  for (int i = 0; i < 1500; i++)
    {
      g_autoptr (SwLevel) level = sw_test_random_level (&random);
      const SwCell target = level->apples[sw_random_below (&random, level->n_apples)];
      SwState state;

      sw_rules_start (level, &state);

      g_autofree char *route = sw_route_find (level, &state, target);

      g_assert_cmpint (route != NULL ? (int) strlen (route) : SW_REFERENCE_UNSOLVABLE, ==,
                       count_fewest_steps (level, target));
      if (route == NULL)
        continue;

      found++;
      g_assert_cmpint (sw_rules_play (level, &state, route, -1, SW_NO_LIMIT), ==, strlen (route));
      g_assert_cmpint (state.snake[0], ==, target);
      g_assert_cmpint (sw_apple_set_count (state.apples), ==, level->n_apples - 1);
    }

  g_assert_cmpint (found, >, 500);
}

static void
test_largest_board (void)
{
  g_autoptr (SwLevel) level = sw_level_new ((SwGrid){ SW_MAX_SIDE, SW_MAX_SIDE });
  SwState state;

  sw_level_set_tile (level, SW_MAX_CELLS - 1, SW_TILE_APPLE);
  sw_rules_start (level, &state);

  g_autofree char *route = sw_route_find (level, &state, SW_MAX_CELLS - 1);

  g_assert_cmpint (strlen (route), ==, 126);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/route/examples", test_examples);
  g_test_add_func ("/route/legal-and-shortest", test_routes_are_legal_and_shortest);
  g_test_add_func ("/route/largest-board", test_largest_board);
  return g_test_run ();
}
