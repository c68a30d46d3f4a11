#include "model/classic/session.h"
#include "support/classic-games.h"
#include "support/scratch.h"

#define SIDE 6

typedef struct
{
  SwServices *services;
  SwStore *store;
  GSettings *settings;
  SwClassicSession *session;
  gint64 now;
} Fixture;

static void
launch (Fixture *fixture, gconstpointer data)
{
  fixture->services = sw_services_new ();
  fixture->store = sw_services_get (fixture->services, SW_TYPE_STORE);
  fixture->settings = sw_services_get_settings (fixture->services, "Classic");
  g_settings_set_int (fixture->settings, "cols", SIDE);
  g_settings_set_int (fixture->settings, "rows", SIDE);
  g_settings_reset (fixture->settings, "foods");
  fixture->session = sw_classic_session_new (fixture->services);
}

static void
quit (Fixture *fixture, gconstpointer data)
{
  g_assert_finalize_object (fixture->session);
  g_object_unref (fixture->services);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  quit (fixture, NULL);
  sw_test_scratch_empty ();
}

static void
relaunch (Fixture *fixture)
{
  quit (fixture, NULL);
  launch (fixture, NULL);
}

static SwClassicGame *
get_game (Fixture *fixture)
{
  return sw_classic_session_get_game (fixture->session);
}

static int
get_score (Fixture *fixture)
{
  return sw_classic_get_score (sw_classic_game_get_state (get_game (fixture)));
}

static void
assert_phase (Fixture *fixture, SwPhase phase)
{
  g_assert_cmpint (sw_classic_game_get_phase (get_game (fixture)), ==, phase);
}

static void
play_to (Fixture *fixture, int score)
{
  SwClassicGame *game = get_game (fixture);

  sw_classic_game_resume (game);
  while (get_score (fixture) < score)
    {
      sw_classic_game_press (game, sw_test_classic_cycle_move (sw_classic_game_get_state (game)));
      fixture->now += sw_classic_game_get_interval (game);
      sw_classic_game_advance (game, fixture->now);
    }
}

static void
assert_table (Fixture *fixture, const char *expected)
{
  const GPtrArray *table = sw_classic_session_get_table (fixture->session);
  g_autoptr (GString) scores = g_string_new (NULL);

  for (guint i = 0; i < table->len; i++)
    g_string_append_printf (scores, "%s%u", i > 0 ? " " : "",
                            sw_recording_get_meals (g_ptr_array_index (table, i))->len);

  g_assert_cmpstr (scores->str, ==, expected);
}

static void
test_best_five_are_kept (Fixture *fixture, gconstpointer data)
{
  static const int SCORES[] = { 3, 9, 1, 5, 9, 4, 2 };

  for (gsize i = 0; i < G_N_ELEMENTS (SCORES); i++)
    {
      play_to (fixture, SCORES[i]);
      sw_classic_session_restart (fixture->session);
    }

  play_to (fixture, SIDE * SIDE - SW_CLASSIC_START_LENGTH);
  assert_phase (fixture, SW_PHASE_ENDED);
  g_assert_cmpint (sw_classic_session_get_place (fixture->session), ==, 1);

  relaunch (fixture);
  assert_phase (fixture, SW_PHASE_READY);
  assert_table (fixture, "33 9 9 5 4");
  g_assert_cmpint (sw_classic_session_get_best (fixture->session), ==, 33);
}

static void
test_each_option_has_own_table (Fixture *fixture, gconstpointer data)
{
  static const char *const CHANGES[][2] = {
    { "cols", "8" },    { "rows", "8" },        { "step-ms", "70" },    { "foods", "2" },
    { "wrap", "true" }, { "speed-up", "true" }, { "two-keys", "true" },
  };

  play_to (fixture, 2);
  sw_classic_session_restart (fixture->session);

  for (gsize i = 0; i < G_N_ELEMENTS (CHANGES); i++)
    {
      g_autoptr (GVariant) before = g_settings_get_value (fixture->settings, CHANGES[i][0]);
      g_autoptr (GVariant) after = g_variant_parse (NULL, CHANGES[i][1], NULL, NULL, NULL);

      g_settings_set_value (fixture->settings, CHANGES[i][0], after);
      assert_table (fixture, "");
      g_settings_set_value (fixture->settings, CHANGES[i][0], before);
      assert_table (fixture, "2");
    }
}

static void
test_unfinished_game_is_kept (Fixture *fixture, gconstpointer data)
{
  play_to (fixture, 7);

  const SwClassicState before = *sw_classic_game_get_state (get_game (fixture));

  relaunch (fixture);

  const SwClassicState *after = sw_classic_game_get_state (get_game (fixture));

  assert_phase (fixture, SW_PHASE_PAUSED);
  g_assert_cmpmem (after->snake, sizeof after->snake, before.snake, sizeof before.snake);
  g_assert_cmpuint (after->random.state, ==, before.random.state);
}

static void
test_options_wait_for_next_game (Fixture *fixture, gconstpointer data)
{
  play_to (fixture, 2);
  g_settings_set_int (fixture->settings, "foods", 3);
  g_assert_cmpint (get_score (fixture), ==, 2);
  g_assert_true (sw_classic_session_has_other_options (fixture->session));

  sw_classic_session_restart (fixture->session);
  g_assert_cmpint (sw_classic_game_get_state (get_game (fixture))->n_foods, ==, 3);
}

static void
test_restart_can_be_undone (Fixture *fixture, gconstpointer data)
{
  play_to (fixture, 4);
  sw_classic_session_restart (fixture->session);
  sw_classic_session_undo_restart (fixture->session);
  assert_phase (fixture, SW_PHASE_PAUSED);
  g_assert_cmpint (get_score (fixture), ==, 4);

  play_to (fixture, 6);
  sw_classic_session_restart (fixture->session);
  assert_table (fixture, "6");
  g_assert_true (sw_classic_session_can_undo_restart (fixture->session));
  play_to (fixture, 1);
  g_assert_false (sw_classic_session_can_undo_restart (fixture->session));
}

static void
test_undo_outlasts_autopilot (Fixture *fixture, gconstpointer data)
{
  play_to (fixture, 4);
  sw_classic_session_restart (fixture->session);
  sw_classic_session_set_autopilot (fixture->session, true);
  play_to (fixture, SIDE * SIDE - SW_CLASSIC_START_LENGTH);
  sw_classic_session_set_autopilot (fixture->session, false);
  sw_classic_session_undo_restart (fixture->session);
  g_assert_cmpint (get_score (fixture), ==, 4);
}

static void
test_autopilot_leaves_no_trace (Fixture *fixture, gconstpointer data)
{
  play_to (fixture, 4);
  sw_classic_session_set_autopilot (fixture->session, true);
  play_to (fixture, 10);
  sw_classic_session_restart (fixture->session);
  play_to (fixture, SIDE * SIDE - SW_CLASSIC_START_LENGTH);
  g_assert_cmpint (sw_classic_session_get_best (fixture->session), ==, 0);

  sw_classic_session_set_autopilot (fixture->session, false);
  assert_table (fixture, "");
  g_assert_cmpint (get_score (fixture), ==, 4);
}

static void
test_library_removes_and_restores (Fixture *fixture, gconstpointer data)
{
  const SwClassicOptions options = sw_test_classic_options (SIDE, SIDE);
  g_autoptr (SwClassicReplay) replay = sw_test_classic_play_cycle (&options, 1, G_MAXINT);
  g_autoptr (SwRecording) imported = sw_classic_recording_new (replay);

  play_to (fixture, 3);
  sw_classic_session_restart (fixture->session);
  g_assert_true (sw_classic_records_add (fixture->store, imported));
  g_assert_false (sw_classic_records_add (fixture->store, imported));
  relaunch (fixture);

  g_autoptr (GPtrArray) all = sw_classic_records_load_all (fixture->store);

  g_assert_cmpuint (all->len, ==, 2);
  for (guint i = 0; i < all->len; i++)
    sw_classic_records_remove (fixture->store, g_ptr_array_index (all, i));

  g_autoptr (GPtrArray) rest = sw_classic_records_load_all (fixture->store);

  g_assert_cmpuint (rest->len, ==, 0);
  sw_classic_session_reload_table (fixture->session);
  assert_table (fixture, "");

  for (guint i = 0; i < all->len; i++)
    sw_classic_records_add (fixture->store, g_ptr_array_index (all, i));

  relaunch (fixture);
  assert_table (fixture, "3");
}

static void
test_high_score_is_not_added_again (Fixture *fixture, gconstpointer data)
{
  play_to (fixture, SIDE * SIDE - SW_CLASSIC_START_LENGTH);

  g_autoptr (SwClassicReplay) first = sw_classic_game_dup_replay (get_game (fixture));
  g_autoptr (SwClassicReplay) later = sw_classic_game_dup_replay (get_game (fixture));
  g_autoptr (SwRecording) watched = sw_classic_recording_new (later);

  g_assert_true (g_date_time_equal (first->date, later->date));
  g_assert_false (sw_classic_records_add (fixture->store, watched));
}

static void
test_damaged_save_starts_afresh (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path =
      g_build_filename (sw_store_get_folder (fixture->store), "classic", "unfinished.json", NULL);

  play_to (fixture, 1);
  quit (fixture, NULL);
  g_assert_true (
      g_file_set_contents (path, "{\"format\": 1, \"seed\": 1, \"turns\": \"RL\"}", -1, NULL));
  launch (fixture, NULL);
  assert_phase (fixture, SW_PHASE_READY);
}

static void
add (const char *name, void (*test) (Fixture *, gconstpointer))
{
  g_autofree char *path = g_strconcat ("/classic-session/", name, NULL);

  g_test_add (path, Fixture, NULL, launch, test, tear_down);
}

int
main (int argc, char **argv)
{
  sw_test_scratch_open ();
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_test_init (&argc, &argv, NULL);
  add ("best-five-are-kept", test_best_five_are_kept);
  add ("each-option-has-own-table", test_each_option_has_own_table);
  add ("unfinished-game-is-kept", test_unfinished_game_is_kept);
  add ("options-wait-for-next-game", test_options_wait_for_next_game);
  add ("restart-can-be-undone", test_restart_can_be_undone);
  add ("undo-outlasts-autopilot", test_undo_outlasts_autopilot);
  add ("autopilot-leaves-no-trace", test_autopilot_leaves_no_trace);
  add ("library-removes-and-restores", test_library_removes_and_restores);
  add ("high-score-is-not-added-again", test_high_score_is_not_added_again);
  add ("damaged-save-starts-afresh", test_damaged_save_starts_afresh);

  const int status = g_test_run ();

  sw_test_scratch_close ();
  return status;
}
