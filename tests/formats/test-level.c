#include "formats/write.h"
#include "support/documents.h"
#include "support/maps.h"
#include "support/random-levels.h"

/* The JSON here has ' for ", to stay readable. */
#define BOARD "'cols': 4, 'rows': 3, 'start': {'y': 1, 'x': 1}"
#define APPLE "'apples': [{'y': 2, 'x': 3}]"

static char *
dup_json (const char *text)
{
  return g_strdelimit (g_strdup (text), "'", '"');
}

static void
assert_refused (const char *text, int line, const char *pattern)
{
  g_autofree char *json = dup_json (text);

  sw_test_assert_refused (json, line, pattern);
}

static void
test_spellings (void)
{
  static const char *const SPELLINGS[] = {
    "{" BOARD ", " APPLE "}",
    "\uFEFF{" APPLE ",\r\n\t" BOARD "}\r\n",
    "{" BOARD ",\r\u00A0\u00A0" APPLE ", 'startDir': ' Right '}",
    "{" BOARD ", " APPLE ", 'walls': null, 'spikes': [], 'body': null, 'maxSteps': null}",
    "{" BOARD ", " APPLE ", 'wrap': false, 'title': ' ', 'map': null, 'format': '1'}",
    "{' COLS': 4.0, 'Rows ': '3', 'START': {'X': '1', 'Y': 1e0}, " APPLE "}",
    "```json\n{" BOARD ", " APPLE "}\n```",
    "{'map': ['....', '.S..', '...A']}",
    "{'map': ['....', '.\tS\t.\t.', '...A']}",
    "{'Map': ['  0 1 2 3', '0 . . . .\\r\\n', '1 . s . .', '2 . . . a', '']}",
    "{'map': '....\\n.S..\\n...A', 'cols': 4, 'rows': 3, 'walls': []}",
  };
  g_autoptr (SwLevel) level = sw_test_level_from_map ("..../.S../...A");

  for (gsize i = 0; i < G_N_ELEMENTS (SPELLINGS); i++)
    {
      g_autofree char *json = dup_json (SPELLINGS[i]);

      sw_test_assert_reads_as (json, level);
    }
}

static void
test_every_key (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_wrapping_map ("#v../.S../Tv.A");
  g_autofree char *json = dup_json (
      "{" BOARD ", " APPLE ", 'walls': [{'y': 0, 'x': 0}], 'spikes': [{'y': 2, 'x': 0}], 'wrap': "
      "true, 'body': [{'y': 0, 'x': 1}, {'y': 2, 'x': 1}], 'startDir': 'down', 'maxSteps': 9999, "
      "'id': 7, 'title': 'Caf\\u00e9 \\ud83c\\udf4e', 'author': ' <b>\\t', 'note': 'a\\nb'}");

  level->max_steps = SW_MAX_STEPS;
  sw_level_copy_texts (level, &(SwLevel){ .id = (char *) "7",
                                          .title = (char *) "Café 🍎",
                                          .author = (char *) "<b>",
                                          .note = (char *) "a\nb" });
  sw_test_assert_reads_as (json, level);
}

static void
test_bad_values (void)
{
  assert_refused ("{'rows': 3}", 1, "f: line 1: cols: This value is missing.");
  assert_refused ("{'id': 'x',\n'cols': 8.5}", 2, "f: level “x”: line 2: cols: *whole*: 8.5");
  assert_refused ("{'cols': 65}", 1, "*cols: *limit of 64*65");
  assert_refused ("{'cols': 1, 'rows': 0}", 1, "*rows: *from 1*");
  assert_refused ("{'cols': 2, 'rows': 2}", 1, "*start: This value is missing.");
  assert_refused ("{'cols': 2, 'rows': 3,\n'wrap': true}", 2, "*wrap: *at least 3 x 3*");
  assert_refused ("{'wrap': 'sure'}", 1, "*wrap: *false, true*");
  assert_refused ("{" BOARD ", " APPLE ",\n'maxSteps': 10000}", 2, "*maxSteps: *9999*");
  assert_refused ("{" BOARD ", " APPLE ",\n'maxSteps': 0}", 2, "*maxSteps: *from 1*");
  assert_refused ("{" BOARD ", " APPLE ",\n'startDir': 'north'}", 2, "*up, right, down, left*");
  assert_refused ("{" BOARD ", " APPLE ",\n'title': []}", 2, "*title: A text*");
  assert_refused ("{'format': 0}", 1, "*format: The number of a format*");
  assert_refused ("{\n'format': 2, 'cols': 0}", 2, "*Format 2 is from a newer version*");
}

static void
test_bad_cells (void)
{
  assert_refused ("{" BOARD "}", 1, "*apples: There is no apple*");
  assert_refused ("{" BOARD ",\n'apples': []}", 2, "*apples: There is no apple*");
  assert_refused ("{" BOARD ",\n'walls': {}}", 2, "*walls: A list*");
  assert_refused ("{" BOARD ", 'walls': [\n[1, 2]]}", 2, "*walls[0]: A cell is written like*");
  assert_refused ("{" BOARD ", 'walls': [\nnull]}", 2, "*walls[0]: This value is missing.");
  assert_refused ("{" BOARD ", 'walls': [\n{'y': 0}]}", 2, "*walls[0].x: This value is missing.");
  assert_refused ("{" BOARD ", 'walls': [{'y': 0, 'x': 0},\n{'y': 0,\n'x': 4}]}", 3,
                  "*walls[1].x: 4 is off the board, which runs from 0 to 3.");
  assert_refused ("{" BOARD ", 'spikes': [{'y': -1, 'x': 0}]}", 1, "*-1 is off the board*");
  assert_refused ("{" BOARD ", 'spikes': [{'y': 1, 'x': 1}]}", 1, "*(y 1, x 1) *“start”*");
  assert_refused ("{" BOARD ",\n" APPLE ",\n'walls': [{'y': 2, 'x': 3}]}", 2,
                  "*apples[0]: Two things are on one cell: (y 2, x 3) is already in “walls”.");
}

static void
test_bad_bodies (void)
{
  assert_refused ("{" BOARD ", 'body': [{'y': 0, 'x': 0}]}", 1, "*body[0]: The body is broken*");
  assert_refused ("{" BOARD ", 'body': [{'y': 1, 'x': 0}, {'y': 1, 'x': 3}]}", 1, "*[1]*broken*");
  assert_refused ("{" BOARD ", 'body': [{'y': 1, 'x': 0}, {'y': 1, 'x': 0}]}", 1, "*“body”*");
  assert_refused ("{'map': ['>SA'],\n'startDir': 'up'}", 2, "*startDir: *neck*“right”*");
}

static void
test_bad_maps (void)
{
  assert_refused ("{'map': [\n'S.',\n'',\n'A']}", 4, "f: line 4: map[2]: This row has 1 cell*");
  assert_refused ("{\n'map': 'S.\\nA'}", 2, "f: line 2: map: This row*");
  assert_refused ("{'map': [\n'SA',\n7]}", 3, "*map[1]: A text*");
  assert_refused ("{'map': []}", 1, "*map: *no cells*");
  assert_refused ("{'map': ['SA'],\n'cols': 3}", 2, "*cols: This says 3, but the map has 2.");
  assert_refused ("{'map': ['SA'],\n" APPLE "}", 2, "*apples: *from the map alone*");
  assert_refused ("{'map': ['SA'],\n'start': {}}", 2, "*start: *from the map alone*");
}

static void
test_unknown_keys (void)
{
  g_autofree char *json = dup_json ("{" BOARD ",\n'wals': [], 'apples': [{'y': 0, 'x': 0,\n"
                                    "'z\\u001b': 1}, {'y': 0, 'x': 1, 'z\\u001b': 1}]}");
  g_autoptr (SwDocument) document = sw_test_read (json);

  g_assert_cmpuint (document->warnings->len, ==, 2);
  g_assert_cmpstr (g_ptr_array_index (document->warnings, 0), ==,
                   "f: line 2: wals: This key is unknown, and is ignored.");
  g_assert_true (g_str_has_prefix (g_ptr_array_index (document->warnings, 1),
                                   "f: line 3: apples[0].z\\u001b:"));
}

static void
test_text_limit (void)
{
  g_autofree char *title = g_strnfill (SW_MAX_TEXT_LENGTH + 1, 'x');
  g_autofree char *json = g_strdup_printf ("{'map': ['SA'], 'title': '%s'}", title);

  assert_refused (json, 1, "*title: *limit is 10000*");
}

static void
test_drafts (void)
{
  g_autoptr (SwLevel) draft = sw_test_level_from_map ("S.#");

  for (SwForm form = SW_FORM_COORDINATES; form <= SW_FORM_MAP; form++)
    {
      g_autoptr (JsonNode) node = sw_level_to_json (draft, form);
      g_autoptr (SwJson) json = sw_json_new_for_node (node);
      g_autoptr (SwLevel) again = sw_level_read_json (sw_json_root (json), SW_READ_DRAFT, NULL);

      g_assert_null (sw_level_read_json (sw_json_root (json), SW_READ_STRICT, NULL));
      sw_test_assert_same_level (again, draft);
    }
}

static void
check_round_trips (const SwLevel *level)
{
  g_autofree char *coordinates = sw_write_level (level, SW_FORM_COORDINATES);
  g_autofree char *with_map = sw_write_level (level, SW_FORM_MAP);
  g_autofree char *shortest = sw_write_level_as_map (level);

  sw_test_assert_reads_as (coordinates, level);
  sw_test_assert_reads_as (with_map, level);
  sw_test_assert_reads_as (shortest, level);
}

static void
test_round_trips (void)
{
  SwRandom random = { 1 };

  for (int i = 0; i < 1000; i++)
    {
      g_autoptr (SwLevel) level = sw_test_random_level (&random);

      level->max_steps = i % 3 == 0 ? i : SW_NO_LIMIT;
      level->note = i % 5 == 0 ? g_strdup ("“\"\\\t\037\177 {贪吃蛇}") : NULL;
      if (level->n_apples > 0)
        check_round_trips (level);
    }
}

static void
test_largest_level (void)
{
  SwRandom random = { 2 };
  g_autoptr (SwLevel) level = sw_level_new ((SwGrid){ SW_MAX_SIDE, SW_MAX_SIDE, true });

  for (level->length = 0; level->length < SW_MAX_START_LENGTH; level->length++)
    level->snake[level->length] = (SwCell) level->length;
  level->facing = SW_LEFT;
  sw_test_scatter_apples (level, &random, SW_MAX_APPLES);
  for (int cell = SW_MAX_START_LENGTH; cell < SW_MAX_CELLS; cell++)
    if (level->tiles[cell] == SW_TILE_FLOOR)
      sw_level_set_tile (level, (SwCell) cell, SW_TILE_WALL);

  check_round_trips (level);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/level/spellings", test_spellings);
  g_test_add_func ("/level/every-key", test_every_key);
  g_test_add_func ("/level/bad-values", test_bad_values);
  g_test_add_func ("/level/bad-cells", test_bad_cells);
  g_test_add_func ("/level/bad-bodies", test_bad_bodies);
  g_test_add_func ("/level/bad-maps", test_bad_maps);
  g_test_add_func ("/level/unknown-keys", test_unknown_keys);
  g_test_add_func ("/level/text-limit", test_text_limit);
  g_test_add_func ("/level/drafts", test_drafts);
  g_test_add_func ("/level/round-trips", test_round_trips);
  g_test_add_func ("/level/largest", test_largest_level);
  return g_test_run ();
}
