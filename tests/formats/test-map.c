#include "formats/map.h"
#include "support/documents.h"
#include "support/maps.h"

#define SAMPLE "> > v . A\n^ . v # .\n. . S A T\n"

static void
test_cells (void)
{
  static const SwCell SNAKE[] = { 12, 7, 2, 1, 0, 5 };
  g_autoptr (SwLevel) level = sw_test_level_from_map (SAMPLE);
  g_autofree char *written = sw_map_write (level);

  g_assert_cmpint (level->grid.cols, ==, 5);
  g_assert_cmpint (level->grid.rows, ==, 3);
  g_assert_cmpmem (level->snake, level->length * sizeof (SwCell), SNAKE, sizeof SNAKE);
  g_assert_cmpint (level->facing, ==, SW_DOWN);
  g_assert_cmpint (level->n_apples, ==, 2);
  g_assert_cmpint (level->tiles[4], ==, SW_TILE_APPLE);
  g_assert_cmpint (level->tiles[8], ==, SW_TILE_WALL);
  g_assert_cmpint (level->tiles[14], ==, SW_TILE_SPIKE);
  g_assert_cmpstr (written, ==, SAMPLE);
}

static void
test_spellings (void)
{
  static const char *const SPELLINGS[] = {
    ">>v.A\n^.v#.\n..SAT",
    ">>V.a\r\n^.V#.\r\n..sat\r\n",
    ">>v.A\r^.v#.\r..SAT\r",
    "\uFEFF\n\n  >>v.A  \n\n  ^.v#.\t\n  ..SAT\n\n",
    ">\t>\tv\t.\tA\n^\t.\tv\t#\t.\n.\t.\tS\tA\tT",
    ">\u00A0>\u00A0v\u00A0.\u00A0A\n^  . v # .\n\u3000. . S A T\u200B",
    "  0 1 2 3 4\n0 > > v . A\n1 ^ . v # .\n2 . . S A T",
    "  12345\n1 >>v.A 1\n2 ^.v#. 2\n3 ..SAT 3\n  12345",
    " 9: >>v.A\n10: ^.v#.\n11: ..SAT",
    "3|>>v.A|3\n2|^.v#.|2\n1|..SAT|1",
    ">>v.A 0\n^.v#. 1\n..SAT 2",
    "```\n>>v.A\n^.v#.\n..SAT\n```",
    "```text\r\n>>v.A\r\n^.v#.\r\n..SAT\r\n```\r\n",
    "```>>v.A\n^.v#.\n..SAT```",
  };
  g_autoptr (SwLevel) level = sw_test_level_from_map (SAMPLE);

  for (gsize i = 0; i < G_N_ELEMENTS (SPELLINGS); i++)
    sw_test_assert_reads_as (SPELLINGS[i], level);
}

static void
test_faults (void)
{
  sw_test_assert_refused (" \n", 0, "f: It is empty.");
  sw_test_assert_refused ("1 2 3", 0, "*no cells*");
  sw_test_assert_refused ("..A", 0, "*no head*");
  sw_test_assert_refused ("S..", 0, "*no apple*");
  sw_test_assert_refused ("\nS.A\n.x.", 3, "f: line 3: “x” has no meaning*");
  sw_test_assert_refused ("S.\u0410", 1, "*U+0410*");
  sw_test_assert_refused ("S.\033A", 1, "*U+001B*");
  sw_test_assert_refused ("S.A\r\n..\r\n", 2, "*2 cells, but the first row has 3*");
  sw_test_assert_refused ("S.A\r.S.", 2, "*(y 1, x 1): *second head*");
  sw_test_assert_refused ("S.A\n..<", 2, "*(y 1, x 2): The body is broken*");
  sw_test_assert_refused ("S><A", 1, "*(y 0, x 1): The body is broken*");
  sw_test_assert_refused (">S<A", 1, "*forks*");
  sw_test_assert_refused ("#S A#\n#. .#", 1, "*Floor is written as a full stop*");
  sw_test_assert_refused ("0 S.A\n2 ...", 2, "*numbered 2 comes after the one numbered 0*");
  sw_test_assert_refused ("S.A\n1...", 2, "*Some rows*");
  sw_test_assert_refused ("S.A\n000\n...", 3, "*numbers between*");
  sw_test_assert_refused ("S.A\n.\xE9.", 2, "f: line 2, column 2: *UTF-8*");
}

static void
test_body_across_the_edge (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_wrapping_map ("S.>/..^/A..");

  g_assert_cmpint (level->length, ==, 3);
  g_assert_cmpint (level->facing, ==, SW_RIGHT);
  g_assert_false (sw_map_holds_rules (level));
  sw_test_assert_refused ("S.>\n..^\nA..", 1, "*broken*");
}

/* `start`, then `count` of `part`, then `end`. */
static void
check_limit (const char *start, const char *part, int count, const char *end, const char *pattern)
{
  g_autoptr (GString) parts = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    g_string_append (parts, part);

  g_autofree char *within = g_strconcat (start, parts->str, end, NULL);
  g_autofree char *beyond = g_strconcat (start, parts->str, part, end, NULL);
  g_autoptr (GError) error = NULL;

  sw_document_free (sw_test_read (within));
  g_assert_null (sw_document_read (beyond, -1, NULL, SW_READ_STRICT, &error));
  g_assert_error (error, SW_FORMAT_ERROR, SW_FORMAT_ERROR_LIMIT);
  g_assert_true (g_pattern_match_simple (pattern, error->message));
}

static void
test_limits (void)
{
  check_limit ("SA", ".", 62, "", "*columns*64*");
  check_limit ("S\nA\n", ".\n", 62, "", "*rows*64*");
  check_limit ("S.\n", "AA\n", 32, "", "*apples*64*");
  check_limit ("S<<A\n", "..^.\n", 61, "", "*starting length*64*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/map/cells", test_cells);
  g_test_add_func ("/map/spellings", test_spellings);
  g_test_add_func ("/map/faults", test_faults);
  g_test_add_func ("/map/body-across-the-edge", test_body_across_the_edge);
  g_test_add_func ("/map/limits", test_limits);
  return g_test_run ();
}
