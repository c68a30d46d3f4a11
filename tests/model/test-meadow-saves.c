#include "model/meadow/saves.h"
#include "model/services.h"
#include "support/meadow-games.h"
#include "support/scratch.h"

#define MODE SW_MEADOW_ENDLESS
#define OLD_SEED 1

typedef struct
{
  SwServices *services;
  SwMeadowSaves *saves;
  SwMeadow *old;
} Fixture;

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer fixture)
{
  ((Fixture *) fixture)->saves = sw_meadow_saves_load_finish (result);
}

static void
load (Fixture *fixture)
{
  g_clear_pointer (&fixture->saves, sw_meadow_saves_free);
  sw_meadow_saves_load_async (sw_services_get (fixture->services, SW_TYPE_STORE), NULL, on_loaded,
                              fixture);
  while (fixture->saves == NULL)
    g_main_context_iteration (NULL, TRUE);
}

/* Starts a game and pauses it after `steps`. */
static SwMeadow *
play (Fixture *fixture, SwMeadowMode mode, guint64 seed, int steps)
{
  SwMeadow *meadow = sw_meadow_new (mode, seed, 1);

  sw_meadow_saves_begin_game (fixture->saves, mode, seed);
  sw_test_meadow_play (meadow, steps);
  sw_meadow_saves_keep_game (fixture->saves, meadow);
  return meadow;
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  sw_test_scratch_empty ();
  fixture->services = sw_services_new ();
  load (fixture);
  fixture->old = play (fixture, MODE, OLD_SEED, 100);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  sw_meadow_free (fixture->old);
  sw_meadow_saves_free (fixture->saves);
  sw_store_flush (sw_services_get (fixture->services, SW_TYPE_STORE));
  g_object_unref (fixture->services);
}

static void
assert_takes_back (Fixture *fixture, const SwMeadow *current)
{
  g_autoptr (SwMeadow) back = sw_meadow_saves_take_back (fixture->saves, current);

  g_assert_nonnull (back);
  sw_test_meadow_assert_equal (back, fixture->old);
  g_assert_false (sw_meadow_saves_can_take_back (fixture->saves, back));

  load (fixture);
  sw_test_meadow_assert_equal (sw_meadow_saves_get_game (fixture->saves, MODE), fixture->old);
}

static void
test_slip (Fixture *fixture, gconstpointer data)
{
  g_autoptr (SwMeadow) slip = play (fixture, MODE, 2, SW_MEADOW_TAKE_BACK_STEPS - 1);

  sw_test_meadow_assert_equal (sw_meadow_saves_get_game (fixture->saves, MODE), slip);
  assert_takes_back (fixture, slip);
}

static void
test_two_slips (Fixture *fixture, gconstpointer data)
{
  g_autoptr (SwMeadow) first = play (fixture, MODE, 2, 50);
  g_autoptr (SwMeadow) timed = play (fixture, SW_MEADOW_TIMED, 3, 50);
  g_autoptr (SwMeadow) second = play (fixture, MODE, 4, 50);

  g_assert_false (sw_meadow_saves_can_take_back (fixture->saves, first));
  g_assert_false (sw_meadow_saves_can_take_back (fixture->saves, timed));
  assert_takes_back (fixture, second);
}

static void
test_long_game_stays (Fixture *fixture, gconstpointer data)
{
  g_autoptr (SwMeadow) meant = play (fixture, MODE, 2, SW_MEADOW_TAKE_BACK_STEPS);

  g_assert_null (sw_meadow_saves_take_back (fixture->saves, meant));
  sw_test_meadow_assert_equal (sw_meadow_saves_get_game (fixture->saves, MODE), meant);
}

static void
test_unplayed_game_replaces_nothing (Fixture *fixture, gconstpointer data)
{
  sw_meadow_free (play (fixture, MODE, 2, 0));
  load (fixture);
  sw_test_meadow_assert_equal (sw_meadow_saves_get_game (fixture->saves, MODE), fixture->old);
}

int
main (int argc, char **argv)
{
  sw_test_scratch_open ();
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/meadow-saves/slip", Fixture, NULL, set_up, test_slip, tear_down);
  g_test_add ("/meadow-saves/two-slips", Fixture, NULL, set_up, test_two_slips, tear_down);
  g_test_add ("/meadow-saves/long-game-stays", Fixture, NULL, set_up, test_long_game_stays,
              tear_down);
  g_test_add ("/meadow-saves/unplayed-game-replaces-nothing", Fixture, NULL, set_up,
              test_unplayed_game_replaces_nothing, tear_down);

  const int status = g_test_run ();

  sw_test_scratch_close ();
  return status;
}
