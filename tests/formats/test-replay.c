#include "formats/moves.h"
#include "formats/write.h"
#include "support/documents.h"
#include "support/maps.h"

#define MAP ">>>S.T/#...#A"
#define LEVEL "\"level\": {\"map\": [\"S..A\"], \"maxSteps\": 2}"

static void
check_moves (const char *text, const char *expected)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map (MAP);
  g_autofree char *moves = sw_moves_read (text, level, SW_NO_LIMIT, NULL);

  g_assert_cmpstr (moves, ==, expected);
}

static void
test_pasted_moves (void)
{
  check_moves ("", "");
  check_moves ("RR", "RR");
  check_moves ("\uFEFF d l\r\n\tu,\u00A0R\n", "DLUR");
  check_moves ("↓←↑→", "DLUR");
  check_moves ("```\nDLUR\n```", "DLUR");
  check_moves ("```dl\nur```", "DLUR");
}

static void
check_bad_moves (const char *map, const char *text, int limit, const char *pattern)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map (map);
  g_autoptr (GError) error = NULL;

  g_assert_null (sw_moves_read (text, level, limit, &error));
  if (!g_pattern_match_simple (pattern, error->message))
    g_error ("%s gave: %s", text, error->message);
}

static void
test_bad_moves (void)
{
  check_bad_moves (MAP, "R x", SW_NO_LIMIT, "Move 2, “x”, *one of U, R, D and L*");
  check_bad_moves (MAP, "R\u0152", SW_NO_LIMIT, "Move 2, *U+0152*");
  check_bad_moves (MAP, "L", SW_NO_LIMIT, "Move 1, *straight back*");
  check_bad_moves (MAP, "U", SW_NO_LIMIT, "Move 1, *edge*");
  check_bad_moves (MAP, "RD", SW_NO_LIMIT, "Move 2, *wall*");
  check_bad_moves (MAP, "RRD", SW_NO_LIMIT, "Move 3, *spike*");
  check_bad_moves (MAP, "DLL", 2, "Move 3, *run out*");
  check_bad_moves (MAP, "R\xFF", SW_NO_LIMIT, "*UTF-8*");
  check_bad_moves (">>>>S/A....", "DLU", SW_NO_LIMIT, "Move 3, *body*");
  check_bad_moves ("SA.", "RR", SW_NO_LIMIT, "Move 2, *already won*");
}

static void
test_round_trip (void)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map (MAP);
  g_autoptr (GDateTime) date = g_date_time_new_from_iso8601 ("2026-03-31T18:05:00.25+02:00", NULL);
  g_autoptr (SwReplay) replay = sw_replay_new (level, 7, "RR", (SwHelp){ 4, 1 }, date);

  for (SwForm form = SW_FORM_COORDINATES; form <= SW_FORM_MAP; form++)
    {
      g_autofree char *text = sw_write_replay (replay, form);
      g_autoptr (SwDocument) document = sw_test_read (text);

      g_assert_nonnull (g_strrstr (text, "\"2026-03-31T16:05:00.250000Z\""));
      g_assert_cmpuint (document->warnings->len, ==, 0);
      sw_test_assert_same_level (document->replay->level, replay->level);
      sw_test_assert_same_level (sw_document_get_level (document), replay->level);
      g_assert_cmpstr (document->replay->moves, ==, "RR");
      g_assert_cmpint (document->replay->help.undos, ==, 4);
      g_assert_cmpint (document->replay->help.hints, ==, 1);
      g_assert_true (g_date_time_equal (document->replay->date, date));
    }
}

static void
test_bad_replays (void)
{
  sw_test_assert_refused ("{\"kind\": \"puzzle\", \"moves\": \"\"}", 1, "*level: *missing*");
  sw_test_assert_refused ("{\"kind\": \" Puzzle\", " LEVEL "}", 1, "*moves: *missing*");
  sw_test_assert_refused ("{" LEVEL ",\n\"moves\": \"RRR\"}", 2, "*moves: Move 3, *run out*");
  sw_test_assert_refused ("{" LEVEL ",\n\"moves\": [\"R\"]}", 2, "*moves: A text*");
  sw_test_assert_refused ("{" LEVEL ", \"moves\": \"\",\n\"undos\": -1}", 2, "*undos: *");
  sw_test_assert_refused ("{" LEVEL ", \"moves\": \"\",\n\"date\": \"01/02/2026\"}", 2, "*A date*");
  sw_test_assert_refused ("{\"moves\": \"\", \"level\": {\n\"map\": [\"S\"]}}", 2,
                          "*level.map: There is no apple*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/replay/pasted-moves", test_pasted_moves);
  g_test_add_func ("/replay/bad-moves", test_bad_moves);
  g_test_add_func ("/replay/round-trip", test_round_trip);
  g_test_add_func ("/replay/bad-replays", test_bad_replays);
  return g_test_run ();
}
