#include "model/meadow/records.h"
#include "model/progress/attempts.h"
#include "model/progress/bookmark.h"
#include "model/progress/parts.h"
#include "model/progress/transfer.h"
#include "support/maps.h"
#include "support/profile.h"
#include "support/scratch.h"

#include <glib/gstdio.h>
#include <string.h>

#define FIELD "S...A/...../T...."
#define AT_PAR "RRRR"
#define TWO_STARS "DRRRRU"
#define ONE_STAR "DRDRRRUU"
#define FOUR_UNDOS "RzRzRzRz"

typedef struct
{
  SwTestProfile *profile;
  SwLevel *level;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  *f = (Fixture){ sw_test_profile_new (), sw_test_level_from_map (FIELD) };
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  sw_test_profile_free (f->profile);
  sw_level_unref (f->level);
}

static void
play (Fixture *f, const char *script)
{
  sw_test_profile_play (f->profile, f->level, script);
}

static const SwRecord *
get_record (Fixture *f)
{
  return sw_progress_get_record (f->profile->progress, f->level);
}

/* Both as it is now, and after quitting. */
static void
assert_record (Fixture *f, int stars, int steps)
{
  for (int run = 0; run < 2; run++)
    {
      g_assert_cmpint (get_record (f)->stars, ==, stars);
      g_assert_cmpint (sw_record_get_best_steps (get_record (f)), ==, steps);
      sw_test_profile_restart (f->profile);
    }
}

/* The latest first, with * after a best one and + after an imported one. */
static void
assert_list (SwAttemptList *list, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (list)); i++)
    {
      g_autoptr (SwKeptAttempt) item = g_list_model_get_item (G_LIST_MODEL (list), i);

      g_string_append_printf (text, "%s%s%s ", sw_kept_attempt_get_replay (item)->moves,
                              sw_kept_attempt_is_best (item) ? "*" : "",
                              sw_kept_attempt_is_imported (item) ? "+" : "");
    }

  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

static void
assert_attempts (Fixture *f, const char *expected)
{
  g_autoptr (SwAttemptList) list = sw_attempt_list_new (f->profile->progress, f->level);

  assert_list (list, expected);
}

static void
test_records_never_get_worse (Fixture *f, gconstpointer data)
{
  play (f, ONE_STAR);
  assert_record (f, 1, 8);
  play (f, FOUR_UNDOS AT_PAR);
  assert_record (f, 2, 4);
  play (f, TWO_STARS "r" ONE_STAR "rDDr");
  assert_record (f, 2, 4);
  play (f, AT_PAR "r" FOUR_UNDOS AT_PAR "r" ONE_STAR);
  assert_record (f, 3, 4);
  g_assert_cmpint (get_record (f)->wins, ==, 7);
  g_assert_cmpint (get_record (f)->failures, ==, 1);
}

static void
test_records_follow_the_board (Fixture *f, gconstpointer data)
{
  g_autoptr (SwLevel) other = sw_level_copy (f->level);

  play (f, TWO_STARS);
  f->level->title = g_strdup ("Renamed");
  f->level->max_steps = 5;
  assert_record (f, 2, 6);

  sw_level_set_tile (other, 7, SW_TILE_WALL);
  g_assert_false (sw_progress_has_won (f->profile->progress, other));
}

static void
test_an_attempt_resumes_as_it_was_left (Fixture *f, gconstpointer data)
{
  play (f, "hRRzz");
  sw_test_profile_restart (f->profile);
  f->level->max_steps = 5;

  g_autoptr (SwGame) game = sw_test_profile_open (f->profile, f->level, true);

  sw_test_run_script (game, "h");
  g_assert_true (sw_saved_attempts_equal (sw_record_get_unfinished (get_record (f)),
                                          &(SwSavedAttempt){ 8, "RR", 0, { 2, 1 } }));
  g_assert_cmpint (sw_game_get_limit (game), ==, 8);
  g_assert_true (sw_game_can_redo (game));
}

static void
test_a_loss_and_an_early_hint_survive_quitting (Fixture *f, gconstpointer data)
{
  play (f, "h");
  sw_test_profile_restart (f->profile);
  play (f, "DD");
  sw_test_profile_restart (f->profile);

  g_autoptr (SwGame) game = sw_test_profile_open (f->profile, f->level, false);

  g_assert_cmpint (sw_game_get_status (game), ==, SW_STATUS_SPIKED);
  g_assert_cmpint (sw_attempt_get_help (sw_game_get_attempt (game)).hints, ==, 1);
}

static void
test_undo_after_a_win_begins_an_attempt (Fixture *f, gconstpointer data)
{
  play (f, AT_PAR);
  g_assert_null (sw_record_get_unfinished (get_record (f)));
  play (f, TWO_STARS "z");
  assert_record (f, 3, 4);
  g_assert_cmpint (get_record (f)->unfinished.cursor, ==, 5);
  g_assert_cmpint (get_record (f)->unfinished.help.undos, ==, 1);
  assert_attempts (f, TWO_STARS " " AT_PAR "*");
}

static void
test_stars_come_right_after_an_early_win (Fixture *f, gconstpointer quits)
{
  SwGame *game = sw_test_profile_open (f->profile, f->level, false);

  sw_test_run_script (game, AT_PAR);
  g_object_unref (game);
  if (quits != NULL)
    sw_test_profile_restart (f->profile);

  g_assert_cmpint (get_record (f)->stars, ==, 1);
  while (get_record (f)->awaits_par)
    g_main_context_iteration (NULL, TRUE);
  assert_record (f, 3, 4);
}

static void
test_stars_outlast_a_best_known_par (Fixture *f, gconstpointer data)
{
  g_autoptr (SwGame) game = sw_test_profile_open (f->profile, f->level, false);

  sw_game_take_solution (game, &(SwSolution){ SW_VERDICT_UNKNOWN, (char *) TWO_STARS, 6 });
  sw_test_run_script (game, TWO_STARS);
  while (sw_game_get_par (game).kind != SW_PAR_PROVED)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (sw_game_get_stars (game), ==, 3);

  sw_test_run_script (game, "r" TWO_STARS);
  g_assert_cmpint (sw_game_get_stars (game), ==, 2);
  g_clear_object (&game);
  assert_record (f, 3, 6);
}

static void
test_keeps_the_best_and_the_last_twenty (Fixture *f, gconstpointer data)
{
  g_autoptr (GString) expected = g_string_new (NULL);

  play (f, AT_PAR "rRRrDr");
  for (int i = 1; i < SW_KEPT_ATTEMPTS; i++)
    {
      play (f, "Rr");
      g_string_append (expected, "R ");
    }
  g_string_append (expected, "D " AT_PAR "*");

  /* A Restart that is taken back pushes nothing out, and is no failure. */
  play (f, "DRrz");
  sw_test_profile_restart (f->profile);
  assert_attempts (f, expected->str);
  g_assert_cmpint (get_record (f)->failures, ==, SW_KEPT_ATTEMPTS + 1);
  g_assert_cmpstr (get_record (f)->unfinished.moves, ==, "DR");
}

static void
test_two_games_on_one_board_stay_in_step (Fixture *f, gconstpointer data)
{
  g_autoptr (SwGame) below = sw_test_profile_open (f->profile, f->level, true);

  sw_test_run_script (below, "R");
  play (f, "RR");
  g_assert_cmpint (sw_game_get_state (below)->steps, ==, 3);
  sw_progress_reset (f->profile->progress, NULL);
  g_assert_cmpint (sw_game_get_state (below)->steps, ==, 0);
  g_assert_null (get_record (f));
}

static void
test_the_bookmark_follows_the_game_that_is_played (Fixture *f, gconstpointer data)
{
  g_autoptr (SwGame) below = sw_test_profile_open (f->profile, f->level, false);
  g_autoptr (SwLevel) other = sw_test_level_from_map ("S.A");
  SwBookmark *bookmark = sw_services_get (f->profile->services, SW_TYPE_BOOKMARK);

  sw_test_profile_play (f->profile, other, "R");
  sw_game_take_solution (below, &(SwSolution){ SW_VERDICT_UNKNOWN });
  g_assert_true (sw_bookmark_get (bookmark)->level == other);
  sw_test_run_script (below, "R");
  g_assert_true (sw_bookmark_get (bookmark)->level == f->level);

  sw_progress_reset (f->profile->progress, NULL);
  g_assert_null (sw_bookmark_get (bookmark));
  sw_test_run_script (below, "R");
  g_assert_true (sw_bookmark_get (bookmark)->level == f->level);
}

static void
test_attempts_are_deleted_restored_and_imported (Fixture *f, gconstpointer data)
{
  g_autoptr (SwReplay) foreign = sw_replay_new (f->level, 8, AT_PAR, (SwHelp){ 0 }, NULL);

  play (f, ONE_STAR "rDr");
  sw_test_profile_restart (f->profile);

  g_autoptr (SwAttemptList) all = sw_attempt_list_new (f->profile->progress, NULL);

  while (sw_attempt_list_is_loading (all))
    g_main_context_iteration (NULL, TRUE);

  g_autoptr (SwKeptAttempt) latest = g_list_model_get_item (G_LIST_MODEL (all), 0);

  sw_progress_delete_attempt (f->profile->progress, latest);
  assert_list (all, ONE_STAR "*");
  sw_progress_restore_attempt (f->profile->progress, latest);
  g_assert_true (sw_progress_import_replay (f->profile->progress, foreign));
  g_assert_false (sw_progress_import_replay (f->profile->progress, foreign));
  assert_list (all, "D " ONE_STAR "* " AT_PAR "+");
  assert_record (f, 1, 8);
  assert_attempts (f, "D " ONE_STAR "* " AT_PAR "+");
}

static void
damage (Fixture *f, const char *folder, const char *from, const char *to)
{
  g_autofree char *name = sw_test_dup_record_name (folder, f->level);

  sw_test_profile_restart (f->profile);

  g_autofree char *sound = sw_test_read_saved (name);
  g_autoptr (GString) text = g_string_new (sound);

  g_assert_cmpuint (g_string_replace (text, from, to, 0), >, 0);
  sw_test_write_saved (name, text->str);
}

static void
test_each_file_makes_up_for_the_other (Fixture *f, gconstpointer data)
{
  static const char *const FAULTS[][2] = {
    { "}", "" }, { AT_PAR, "RRR" }, { AT_PAR, "RRUR" }, { "T .", "# ." }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (FAULTS); i++)
    {
      play (f, "r" AT_PAR);
      damage (f, "records", FAULTS[i][0], FAULTS[i][1]);
      g_assert_cmpint (get_record (f)->stars, ==, 3);
      sw_test_profile_expect_notice (f->profile, ".json.damaged");
      assert_record (f, 3, 4);
    }

  play (f, "Dr");
  damage (f, "replays", "}", "");
  assert_attempts (f, AT_PAR "*");
  assert_record (f, 3, 4);
}

/* Or one more damaged file would lose the record for good. */
static void
test_a_lost_file_is_written_again (Fixture *f, gconstpointer folder)
{
  g_autofree char *name = sw_test_dup_record_name (folder, f->level);

  play (f, AT_PAR);
  damage (f, folder, "}", "");
  assert_attempts (f, AT_PAR "*");
  sw_test_profile_restart (f->profile);

  g_autofree char *text = sw_test_read_saved (name);

  g_assert_nonnull (text);
  g_assert_nonnull (strstr (text, AT_PAR));
}

static int
transfer (Fixture *f, bool exports, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_data_dir (), "out.json", NULL);
  g_autoptr (GAsyncResult) result = NULL;

  (exports ? sw_progress_export_async : sw_progress_import_async) (f->profile->progress, file,
                                                                   sw_test_keep_result, &result);
  return sw_transfer_finish (sw_test_await (&result), error);
}

static void
test_import_merges_and_keeps_the_better (Fixture *f, gconstpointer data)
{
  g_autoptr (SwLevel) other = sw_test_level_from_map ("S.A");

  play (f, TWO_STARS);
  sw_test_profile_play (f->profile, other, "R");
  sw_test_profile_restart (f->profile);
  g_assert_cmpint (transfer (f, true, NULL), ==, 2);

  sw_progress_reset (f->profile->progress, NULL);
  sw_test_profile_restart (f->profile);
  g_assert_true (sw_progress_is_blank (f->profile->progress));

  play (f, ONE_STAR);
  for (int i = 0; i < 2; i++)
    g_assert_cmpint (transfer (f, false, NULL), ==, 2);
  assert_record (f, 2, 6);
  assert_attempts (f, ONE_STAR " " TWO_STARS "*");
  g_assert_cmpstr (sw_progress_get_record (f->profile->progress, other)->unfinished.moves, ==, "R");

  play (f, AT_PAR);
  transfer (f, false, NULL);
  assert_record (f, 3, 4);
}

static void
test_high_scores_go_with_progress (Fixture *f, gconstpointer data)
{
  sw_meadow_records_enter (f->profile->store, (SwMeadowScore){ 12, 1 });
  g_assert_cmpint (transfer (f, true, NULL), ==, 0);
  sw_parts_reset (f->profile->services);
  g_assert_cmpint (sw_meadow_records_load (f->profile->store).count, ==, 0);

  for (int i = 0; i < 2; i++)
    g_assert_cmpint (transfer (f, false, NULL), ==, 0);
  g_assert_cmpint (sw_meadow_records_load (f->profile->store).count, ==, 1);
}

static void
test_quitting_ends_an_import (Fixture *f, gconstpointer data)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_data_dir (), "out.json", NULL);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  sw_meadow_records_enter (f->profile->store, (SwMeadowScore){ 12, 1 });
  transfer (f, true, NULL);
  sw_progress_import_async (f->profile->progress, file, sw_test_keep_result, &result);
  sw_test_profile_restart (f->profile);
  sw_transfer_finish (sw_test_await (&result), &error);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_an_open_game_follows_reset_and_import (Fixture *f, gconstpointer data)
{
  g_autoptr (SwGame) game = sw_test_profile_open (f->profile, f->level, false);

  sw_test_run_script (game, "RrRr");
  transfer (f, true, NULL);
  sw_progress_reset (f->profile->progress, NULL);
  g_assert_cmpint (sw_game_get_failures (game), ==, 0);
  g_assert_false (sw_game_can_take_back_restart (game));

  transfer (f, false, NULL);
  g_assert_cmpint (sw_game_get_failures (game), ==, 2);
}

static void
test_an_open_game_forgets_its_best_on_reset (Fixture *f, gconstpointer data)
{
  g_autoptr (SwGame) game = sw_test_profile_open (f->profile, f->level, false);

  sw_game_take_solution (game, &(SwSolution){ SW_VERDICT_UNKNOWN });
  sw_test_run_script (game, TWO_STARS "r");
  g_assert_cmpint (sw_game_get_par (game).steps, ==, 6);
  sw_progress_reset (f->profile->progress, NULL);
  g_assert_cmpint (sw_game_get_par (game).kind, ==, SW_PAR_UNKNOWN);
}

static void
test_a_bad_import_is_refused_by_name (Fixture *f, gconstpointer data)
{
  static const char *const CASES[][2] = {
    { "{\"map\": [\"S.A\"]}", "out.json: This is not a file of exported progress." },
    { "{\"kind\": \"progress\", \"format\": 2}", "out.json: *newer version*" },
    { "{\"kind\": \"progress\", \"records\": [{\"level\": {\"map\": [\"S.A\"]}},\n"
      "{\"level\": {\"map\": [\"S.A\"]}, \"shortest\": {\"moves\": \"R\"}}]}",
      "out.json: *2*do not win*" },
    { "{\"kind\": \"progress\", \"classic\": 7, \"records\": [{\"level\": {\"map\": [\"S.A\"]}}]}",
      "out.json: *classic*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autoptr (GError) error = NULL;

      sw_test_write_saved ("../out.json", CASES[i][0]);
      g_assert_cmpint (transfer (f, false, &error), ==, -1);
      g_assert_true (g_pattern_match_simple (CASES[i][1], error->message));
      g_assert_true (sw_progress_is_blank (f->profile->progress));
    }
}

static void
test_the_highest_counts_leave_a_record_readable (Fixture *f, gconstpointer data)
{
  g_autoptr (SwRecord) record = sw_progress_edit (f->profile->progress, f->level);

  record->wins = record->failures = G_MAXINT / 2;
  sw_progress_commit (f->profile->progress, record, true);
  play (f, "Dr" AT_PAR);
  assert_record (f, 3, 4);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer), gconstpointer data)
{
  g_test_add (path, Fixture, data, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  sw_test_scratch_open ();
  g_test_init (&argc, &argv, NULL);
  add ("/progress/never-worse", test_records_never_get_worse, NULL);
  add ("/progress/follows-the-board", test_records_follow_the_board, NULL);
  add ("/progress/resumes", test_an_attempt_resumes_as_it_was_left, NULL);
  add ("/progress/loss-survives", test_a_loss_and_an_early_hint_survive_quitting, NULL);
  add ("/progress/undo-after-win", test_undo_after_a_win_begins_an_attempt, NULL);
  add ("/progress/early-win/leaves", test_stars_come_right_after_an_early_win, NULL);
  add ("/progress/early-win/quits", test_stars_come_right_after_an_early_win, "quits");
  add ("/progress/best-known-par", test_stars_outlast_a_best_known_par, NULL);
  add ("/progress/open-game/failures", test_an_open_game_follows_reset_and_import, NULL);
  add ("/progress/open-game/best", test_an_open_game_forgets_its_best_on_reset, NULL);
  add ("/progress/last-twenty", test_keeps_the_best_and_the_last_twenty, NULL);
  add ("/progress/two-games", test_two_games_on_one_board_stay_in_step, NULL);
  add ("/progress/bookmark", test_the_bookmark_follows_the_game_that_is_played, NULL);
  add ("/progress/attempts", test_attempts_are_deleted_restored_and_imported, NULL);
  add ("/progress/damaged", test_each_file_makes_up_for_the_other, NULL);
  add ("/progress/rewritten/record", test_a_lost_file_is_written_again, "records");
  add ("/progress/rewritten/replays", test_a_lost_file_is_written_again, "replays");
  add ("/progress/import", test_import_merges_and_keeps_the_better, NULL);
  add ("/progress/import-at-quit", test_quitting_ends_an_import, NULL);
  add ("/progress/high-scores", test_high_scores_go_with_progress, NULL);
  add ("/progress/highest-counts", test_the_highest_counts_leave_a_record_readable, NULL);
  add ("/progress/bad-import", test_a_bad_import_is_refused_by_name, NULL);

  const int status = g_test_run ();

  sw_test_scratch_close ();
  return status;
}
