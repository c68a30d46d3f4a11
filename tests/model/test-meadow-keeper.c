#include "model/meadow/keeper.h"
#include "model/meadow/saves.h"
#include "support/meadow-games.h"
#include "support/scratch.h"

#define SHORT_GAME 100

typedef struct
{
  SwServices *services;
  SwMeadowSession *session;
  SwMeadowKeeper *keeper;
  SwMeadow *old; /* the saved game that each test begins with */
  gint64 now;
} Fixture;

static void
wait_for_world (Fixture *fixture)
{
  while (sw_meadow_session_get_phase (fixture->session) == SW_MEADOW_PHASE_BUILDING)
    g_main_context_iteration (NULL, TRUE);
}

static void
choose_mode (Fixture *fixture, SwMeadowMode mode)
{
  g_settings_set_enum (sw_services_get_settings (fixture->services, "Meadow"), "mode", (int) mode);
}

static void
launch (Fixture *fixture)
{
  fixture->services = sw_services_new ();
  fixture->session = sw_meadow_session_new ();
  fixture->keeper = sw_meadow_keeper_new (fixture->services, fixture->session);
  wait_for_world (fixture);
}

/* With no pause first, as in a crash. */
static void
quit (Fixture *fixture)
{
  g_assert_finalize_object (fixture->keeper);
  g_assert_finalize_object (fixture->session);
  sw_store_flush (sw_services_get (fixture->services, SW_TYPE_STORE));
  g_object_unref (fixture->services);
}

static void
relaunch (Fixture *fixture)
{
  quit (fixture);
  launch (fixture);
}

static const SwMeadow *
get_game (Fixture *fixture)
{
  return sw_meadow_session_get_meadow (fixture->session);
}

/* Half a step at a time, so that none is overshot. */
static void
play_to (Fixture *fixture, gint64 steps)
{
  while (get_game (fixture)->steps < steps)
    sw_meadow_session_advance (fixture->session,
                               fixture->now += G_USEC_PER_SEC / SW_MEADOW_STEPS_PER_SECOND / 2);
}

static void
play_new_game (Fixture *fixture, gint64 steps)
{
  sw_meadow_keeper_start_game (fixture->keeper);
  wait_for_world (fixture);
  sw_meadow_session_skip_opening (fixture->session);
  play_to (fixture, steps);
  sw_meadow_session_pause (fixture->session);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  launch (fixture);
  choose_mode (fixture, SW_MEADOW_ENDLESS);
  play_new_game (fixture, SHORT_GAME);
  fixture->old = sw_meadow_copy (get_game (fixture));
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  sw_meadow_free (fixture->old);
  quit (fixture);
  sw_test_scratch_empty ();
}

static void
assert_saved (Fixture *fixture, const SwMeadow *expected)
{
  g_autoptr (SwMeadow) copy = sw_meadow_copy (expected);

  relaunch (fixture);
  sw_test_meadow_assert_equal (sw_meadow_keeper_get_saved (fixture->keeper), copy);
}

static void
assert_takes_back (Fixture *fixture)
{
  g_assert_true (sw_meadow_keeper_can_take_back (fixture->keeper));
  sw_meadow_keeper_take_back (fixture->keeper);
  sw_test_meadow_assert_equal (get_game (fixture), fixture->old);
  g_assert_false (sw_meadow_keeper_can_take_back (fixture->keeper));
  assert_saved (fixture, fixture->old);
}

static void
test_slip_outlasts_quitting (Fixture *fixture, gconstpointer data)
{
  play_new_game (fixture, SW_MEADOW_TRIAL_STEPS - 1);
  assert_saved (fixture, get_game (fixture));

  /* The snake of the title screen is no game of the player's. */
  g_assert_false (sw_meadow_keeper_can_take_back (fixture->keeper));
  sw_meadow_keeper_continue (fixture->keeper);
  assert_takes_back (fixture);
}

static void
test_two_slips (Fixture *fixture, gconstpointer data)
{
  play_new_game (fixture, SHORT_GAME);
  choose_mode (fixture, SW_MEADOW_TIMED);
  play_new_game (fixture, SHORT_GAME);
  g_assert_false (sw_meadow_keeper_can_take_back (fixture->keeper));

  relaunch (fixture);
  choose_mode (fixture, SW_MEADOW_ENDLESS);
  play_new_game (fixture, SHORT_GAME);
  assert_takes_back (fixture);
}

static void
test_long_game_stays (Fixture *fixture, gconstpointer data)
{
  play_new_game (fixture, SW_MEADOW_TRIAL_STEPS);
  g_assert_false (sw_meadow_keeper_can_take_back (fixture->keeper));
  assert_saved (fixture, get_game (fixture));

  g_auto (GStrv) files =
      sw_store_list (sw_services_get (fixture->services, SW_TYPE_STORE), "meadow");

  g_assert_cmpstrv (files, ((const char *[]){ "meadow/endless.json", NULL }));
}

static void
test_unplayed_game_replaces_nothing (Fixture *fixture, gconstpointer data)
{
  play_new_game (fixture, 0);
  assert_saved (fixture, fixture->old);
}

static void
test_crash_loses_seconds (Fixture *fixture, gconstpointer data)
{
  sw_meadow_session_resume (fixture->session);
  play_to (fixture, SHORT_GAME + 3 * SW_MEADOW_AUTOSAVE_STEPS - 1);
  relaunch (fixture);
  g_assert_cmpint (sw_meadow_keeper_get_saved (fixture->keeper)->steps, ==,
                   SHORT_GAME + 2 * SW_MEADOW_AUTOSAVE_STEPS);
}

static void
test_finished_run_leaves_no_save (Fixture *fixture, gconstpointer data)
{
  choose_mode (fixture, SW_MEADOW_TIMED);
  play_new_game (fixture, SHORT_GAME);
  play_new_game (fixture, SW_MEADOW_RUN_STEPS);
  relaunch (fixture);
  g_assert_null (sw_meadow_keeper_get_saved (fixture->keeper));

  choose_mode (fixture, SW_MEADOW_ENDLESS);
  assert_saved (fixture, fixture->old);
}

static void
add (const char *name, void (*test) (Fixture *, gconstpointer))
{
  g_autofree char *path = g_strconcat ("/meadow-keeper/", name, NULL);

  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  sw_test_scratch_open ();
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_test_init (&argc, &argv, NULL);
  add ("slip-outlasts-quitting", test_slip_outlasts_quitting);
  add ("two-slips", test_two_slips);
  add ("long-game-stays", test_long_game_stays);
  add ("unplayed-game-replaces-nothing", test_unplayed_game_replaces_nothing);
  add ("crash-loses-seconds", test_crash_loses_seconds);
  add ("finished-run-leaves-no-save", test_finished_run_leaves_no_save);

  const int status = g_test_run ();

  sw_test_scratch_close ();
  return status;
}
