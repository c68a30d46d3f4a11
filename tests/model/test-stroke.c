#include "formats/map.h"
#include "model/editor/changes.h"
#include "model/editor/stroke.h"
#include "support/maps.h"

/* A stroke starts at (y, x) and is dragged along `moves`. */
typedef struct
{
  const char *name;
  const char *before;
  SwTool tool;
  int y;
  int x;
  const char *moves;
  const char *after;
} Case;

static const Case CASES[] = {
  { "paints-a-line", "S.../....", SW_TOOL_WALL, 1, 0, "RRU", "S.#./###." },
  { "spares-things", "S.../.AT.", SW_TOOL_WALL, 1, 0, "RRRULLL", "S###/#AT#" },
  { "click-takes-away", "S#..", SW_TOOL_WALL, 0, 1, "", "S..." },
  { "click-replaces", "SA..", SW_TOOL_SPIKE, 0, 1, "", "ST.." },
  { "drag-goes-on-from-a-wall", "S#..", SW_TOOL_WALL, 0, 1, "R", "S##." },
  { "drags-an-apple", "SA..", SW_TOOL_WALL, 0, 1, "RR", "S..A" },
  { "click-takes-an-apple", "SA.A", SW_TOOL_APPLE, 0, 1, "", "S..A" },
  { "moves-across-things", "S#A.", SW_TOOL_MOVE, 0, 1, "RR", "S.A#" },
  { "stops-where-there-is-room", "ST.A", SW_TOOL_MOVE, 0, 1, "RR", "S.TA" },
  { "moves-back-home", "SA..", SW_TOOL_MOVE, 0, 1, "RL", "SA.." },
  { "moves-nothing", "S..A", SW_TOOL_MOVE, 0, 1, "R", "S..A" },
  { "moves-the-snake", ">S../....", SW_TOOL_MOVE, 0, 0, "DRRR", "..../..>S" },
  { "snake-needs-floor", ">S.#", SW_TOOL_APPLE, 0, 1, "RR", ".>S#" },
  { "draws-a-snake", "S.../.#..", SW_TOOL_SNAKE, 0, 3, "DLL", "...S/.>>^" },
  { "drawing-turns-back", "S.../.#..", SW_TOOL_SNAKE, 0, 3, "DLLR", "...S/.#>^" },
  { "redraws-from-a-segment", ">>S/...", SW_TOOL_SNAKE, 0, 1, "D", ".>S/.^." },
  { "click-lengthens", ".>S/...", SW_TOOL_SNAKE, 1, 1, "", ".>S/.^." },
  { "click-turns-round", ">>S", SW_TOOL_SNAKE, 0, 2, "", "S<<" },
  { "erases-all-but-the-head", ">>S#AT", SW_TOOL_ERASE, 0, 1, "RRRR", "..S..." },
};

static SwLevel *
apply (const SwLevel *level, SwTool tool, SwCell start, const char *moves)
{
  SwCell cells[SW_MAX_CELLS] = { start };
  int count = 1;

  for (; *moves != '\0'; moves++, count++)
    cells[count] =
        sw_grid_neighbour (&level->grid, cells[count - 1], sw_direction_of_move (*moves));

  return sw_stroke_apply (&(SwStroke){ tool, cells, count, true }, level);
}

static void
assert_map (const SwLevel *level, const char *map)
{
  g_autoptr (SwLevel) expected = sw_test_level_from_map (map);
  g_autofree char *expected_text = sw_map_write (expected);
  g_autofree char *text = sw_map_write (level);

  g_assert_cmpstr (text, ==, expected_text);
  g_assert_cmpint (level->facing, ==, expected->facing);
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (SwLevel) before = sw_test_level_from_map (test->before);
  g_autoptr (SwLevel) after =
      apply (before, test->tool, sw_grid_cell (&before->grid, test->y, test->x), test->moves);

  assert_map (after, test->after);
}

static void
test_head_turns (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map ("S.A");
  g_autoptr (SwLevel) turned = apply (level, SW_TOOL_SNAKE, 0, "");
  g_autoptr (SwLevel) pressed =
      sw_stroke_apply (&(SwStroke){ SW_TOOL_SNAKE, level->snake, 1, false }, level);

  g_assert_cmpint (turned->facing, ==, SW_DOWN);
  g_assert_true (sw_level_equal (pressed, level));
}

static void
test_limits (void)
{
  g_autoptr (SwLevel) level = sw_level_new ((SwGrid){ SW_MAX_SIDE, 4 });
  g_autofree char *right = g_strnfill (SW_MAX_SIDE - 1, 'R');
  g_autofree char *moves = g_strconcat (right, "DLLLL", NULL);
  g_autoptr (SwLevel) orchard = apply (level, SW_TOOL_APPLE, 2 * SW_MAX_SIDE, moves);
  g_autoptr (SwLevel) serpent = apply (level, SW_TOOL_SNAKE, 2 * SW_MAX_SIDE, moves);

  g_assert_cmpint (orchard->n_apples, ==, SW_MAX_APPLES);
  g_assert_cmpint (serpent->length, ==, SW_MAX_START_LENGTH);
}

static void
test_wrap (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_wrapping_map ("S.../..../...A");
  g_autoptr (SwLevel) across = apply (level, SW_TOOL_SNAKE, 5, "LLL");
  g_autoptr (SwLevel) cut = sw_level_with_wrap (across, false);
  g_autoptr (SwLevel) narrow = sw_level_with_size (across, 4, 2);
  g_autoptr (SwLevel) refused = sw_level_with_wrap (narrow, true);

  g_assert_cmpint (across->length, ==, 4);
  assert_map (cut, "..../>S../...A");
  g_assert_false (refused->grid.wrap);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autofree char *path = g_strconcat ("/stroke/", CASES[i].name, NULL);

      g_test_add_data_func (path, &CASES[i], test_case);
    }

  g_test_add_func ("/stroke/head-turns", test_head_turns);
  g_test_add_func ("/stroke/limits", test_limits);
  g_test_add_func ("/stroke/wrap", test_wrap);
  return g_test_run ();
}
