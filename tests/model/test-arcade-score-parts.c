/* The high scores of Classic and Meadow, as they are exported, imported and reset. */
#include "formats/json-write.h"
#include "model/classic/scores-part.h"
#include "model/classic/tables.h"
#include "model/meadow/records.h"
#include "support/classic-games.h"
#include "support/scratch.h"

typedef struct
{
  SwServices *services;
  SwStore *store;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->services = sw_services_new ();
  fixture->store = sw_services_get (fixture->services, SW_TYPE_STORE);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_object_unref (fixture->services);
  sw_test_scratch_empty ();
}

static char *
export_and_reset (Fixture *fixture, const SwProgressPart *part)
{
  g_autoptr (JsonNode) node = part->to_json (fixture->store);

  part->reset (fixture->services);
  g_assert_null (part->to_json (fixture->store));
  return sw_json_write (node);
}

static void
import_twice (Fixture *fixture, const SwProgressPart *part, const char *text)
{
  g_autoptr (SwJson) json = sw_json_new (text, -1, NULL);
  gpointer read = part->read_json (sw_json_root (json), NULL);

  g_assert_nonnull (read);
  part->merge (fixture->services, read);
  part->merge (fixture->services, read);
  part->free (read);
}

static SwClassicReplay *
play_classic (int side, guint64 seed, int score)
{
  const SwClassicOptions options = sw_test_classic_options (side, side);
  SwClassicReplay *replay = sw_classic_replay_new (&options, seed);

  while (sw_classic_get_score (&replay->state) < score)
    sw_classic_replay_step (replay, sw_test_classic_cycle_move (&replay->state));

  return replay;
}

static void
enter_classic (Fixture *fixture, int side, guint64 seed, int score)
{
  g_autoptr (SwClassicReplay) replay = play_classic (side, seed, score);

  sw_classic_tables_enter (fixture->store, replay);
}

static void
assert_classic (Fixture *fixture, int side, const char *expected)
{
  const SwClassicOptions options = sw_test_classic_options (side, side);
  g_autoptr (GPtrArray) table = sw_classic_tables_load (fixture->store, &options);
  g_autoptr (GString) scores = g_string_new (NULL);

  for (guint i = 0; i < table->len; i++)
    g_string_append_printf (scores, "%u ",
                            sw_recording_get_meals (g_ptr_array_index (table, i))->len);

  g_assert_cmpstr (g_strchomp (scores->str), ==, expected);
}

static void
test_classic (Fixture *fixture, gconstpointer data)
{
  for (int score = 2; score <= 8; score += 2)
    enter_classic (fixture, 6, score, score);
  enter_classic (fixture, 8, 1, 1);

  g_autofree char *text = export_and_reset (fixture, &sw_classic_scores_part);

  for (int score = 3; score <= 7; score += 2)
    enter_classic (fixture, 6, score, score);

  import_twice (fixture, &sw_classic_scores_part, text);
  assert_classic (fixture, 6, "8 7 6 5 4");
  assert_classic (fixture, 8, "1");
}

static void
test_classic_game_played_on (Fixture *fixture, gconstpointer data)
{
  enter_classic (fixture, 6, 1, 2);

  g_autofree char *text = export_and_reset (fixture, &sw_classic_scores_part);

  enter_classic (fixture, 6, 1, 9);
  import_twice (fixture, &sw_classic_scores_part, text);
  assert_classic (fixture, 6, "9");
}

static void
test_meadow (Fixture *fixture, gconstpointer data)
{
  static const SwMeadowScore EXPECTED[] = { { 30, 100 }, { 30, 300 }, { 20, 400 }, { 10, 200 } };

  sw_meadow_records_enter (fixture->store, EXPECTED[0]);
  sw_meadow_records_enter (fixture->store, EXPECTED[3]);

  g_autofree char *text = export_and_reset (fixture, &sw_meadow_scores_part);

  sw_meadow_records_enter (fixture->store, EXPECTED[1]);
  sw_meadow_records_enter (fixture->store, EXPECTED[2]);
  import_twice (fixture, &sw_meadow_scores_part, text);

  const SwMeadowScores scores = sw_meadow_records_load (fixture->store);

  g_assert_cmpint (scores.count, ==, G_N_ELEMENTS (EXPECTED));
  for (int i = 0; i < scores.count; i++)
    g_assert_cmpint (scores.items[i].time, ==, EXPECTED[i].time);
}

static void
assert_refuses (const SwProgressPart *part, const char *text)
{
  g_autoptr (SwJson) json = sw_json_new (text, -1, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (part->read_json (sw_json_root (json), &error));
  g_assert_nonnull (error);
}

static void
test_refusals (void)
{
  assert_refuses (&sw_classic_scores_part, "{}");
  assert_refuses (&sw_classic_scores_part, "[null]");
  assert_refuses (&sw_classic_scores_part, "[{\"seed\": 1, \"turns\": \"RL\"}]");
  assert_refuses (&sw_meadow_scores_part, "[]");
  assert_refuses (&sw_meadow_scores_part, "{\"scores\": [{\"points\": -1, \"date\": 0}]}");
}

int
main (int argc, char **argv)
{
  sw_test_scratch_open ();
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/score-parts/classic", Fixture, NULL, set_up, test_classic, tear_down);
  g_test_add ("/score-parts/classic-game-played-on", Fixture, NULL, set_up,
              test_classic_game_played_on, tear_down);
  g_test_add ("/score-parts/meadow", Fixture, NULL, set_up, test_meadow, tear_down);
  g_test_add_func ("/score-parts/refusals", test_refusals);

  const int status = g_test_run ();

  sw_test_scratch_close ();
  return status;
}
