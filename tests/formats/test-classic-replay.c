#include "formats/classic/replay-json.h"
#include "formats/document.h"
#include "support/classic-games.h"

#include <string.h>

static SwClassicReplay *
read_text (const char *text, GError **error)
{
  g_autoptr (SwDocument) document = sw_document_read (text, -1, NULL, SW_READ_STRICT, error);

  g_assert_nonnull (document);
  g_assert_cmpint (document->kind, ==, SW_DOCUMENT_CLASSIC_REPLAY);
  return sw_classic_replay_read_json (sw_json_root (document->json), error);
}

static void
test_round_trip (void)
{
  const SwClassicOptions options = { { 13, 12, true }, 75, 4, true, true };
  g_autoptr (SwClassicReplay) replay = sw_test_classic_play_cycle (&options, G_MAXUINT64, G_MAXINT);

  replay->by_autopilot = true;
  replay->date = g_date_time_new_utc (2026, 3, 4, 5, 6, 7);

  g_autofree char *text = sw_classic_replay_write (replay);
  g_autoptr (SwClassicReplay) copy = read_text (text, NULL);

  g_assert_true (sw_classic_options_equal (&copy->state.options, &options));
  g_assert_cmpuint (copy->seed, ==, G_MAXUINT64);
  g_assert_cmpstr (copy->moves->str, ==, replay->moves->str);
  g_assert_cmpint (copy->state.status, ==, SW_CLASSIC_WON);
  g_assert_true (copy->by_autopilot);
  g_assert_true (g_date_time_equal (copy->date, replay->date));
  g_assert_cmpuint (strlen (text), <, replay->moves->len);
}

static void
test_loose_spellings (void)
{
  static const char *const TEXTS[] = {
    "{\"kind\": \"classic\", \"seed\": \"7\", \"turns\": \"R4DL2\"}",
    "\xef\xbb\xbf{\"Turns\": \" r4, d\\n l2 \",\r\n \"SEED\": 7, \"kind\": \" Classic\"}\r\n",
    "{\"kind\": \"classic\", \"cols\": \"20\", \"rows\": 20.0, \"seed\": 7, \"turns\": "
    "\"RRRRD1LL\"}",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (TEXTS); i++)
    {
      g_autoptr (SwClassicReplay) replay = read_text (TEXTS[i], NULL);

      g_assert_cmpstr (replay->moves->str, ==, "RRRRDLL");
      g_assert_cmpuint (replay->seed, ==, 7);
      g_assert_true (
          sw_classic_options_equal (&replay->state.options, &SW_CLASSIC_DEFAULT_OPTIONS));
    }
}

static void
test_faults_are_named (void)
{
  static const char *const CASES[][2] = {
    { "\"turns\": \"R\"", "seed" },
    { "\"seed\": 1", "turns" },
    { "\"seed\": 1, \"turns\": \"R2L\"", "Step 3 turns the snake straight back" },
    { "\"seed\": 1, \"turns\": \"R11\"", "Step 11 comes after the end" },
    { "\"seed\": 1, \"turns\": \"R0\"", "at least one step" },
    { "\"seed\": 1, \"turns\": \"R2é\"", "é" },
    { "\"seed\": 1, \"wrap\": true, \"turns\": \"R99999999999999999999\"", "limit of 8000000" },
    { "\"seed\": 1, \"turns\": \"\", \"cols\": 51", "cols" },
    { "\"seed\": 1, \"turns\": \"\", \"rows\": 3", "rows" },
    { "\"seed\": 1, \"turns\": \"\", \"foods\": 11", "foods" },
    { "\"seed\": 1, \"turns\": \"\", \"stepMs\": 0", "stepMs" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autofree char *text = g_strdup_printf ("{\"kind\": \"classic\", %s}", CASES[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (read_text (text, &error));
      g_assert_cmpint (sw_format_error_get_line (error), ==, 1);
      if (strstr (error->message, CASES[i][1]) == NULL)
        g_error ("“%s” does not say “%s”", error->message, CASES[i][1]);
    }
}

static void
test_endless_game_stops (void)
{
  g_autoptr (SwClassicReplay) replay = read_text (
      "{\"kind\": \"classic\", \"wrap\": true, \"seed\": 0, \"turns\": \"R8000000\"}", NULL);

  g_assert_cmpint (replay->state.status, ==, SW_CLASSIC_OUT_OF_STEPS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/classic-replay/round-trip", test_round_trip);
  g_test_add_func ("/classic-replay/loose-spellings", test_loose_spellings);
  g_test_add_func ("/classic-replay/faults-are-named", test_faults_are_named);
  g_test_add_func ("/classic-replay/endless-game-stops", test_endless_game_stops);
  return g_test_run ();
}
