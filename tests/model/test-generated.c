#include "model/editor/changes.h"
#include "model/generated/daily.h"
#include "model/generated/generation.h"
#include "model/progress.h"
#include "support/scratch.h"

#define SOME_DAY 740000

static void
finish (SwGeneration *generation)
{
  while (sw_generation_is_running (generation))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_last_request_wins (void)
{
  const SwGeneratorRequest request = { 7, SW_BAND_EASY, .cols = 4, .rows = 5 };
  g_autoptr (SwGeneration) generation = sw_generation_new ();
  g_autoptr (SwLevel) expected = sw_generate_level (&request, NULL, NULL);

  sw_generation_start (generation, &(SwGeneratorRequest){ 1, SW_BAND_EASY }, "Dropped");
  sw_generation_start (generation, &request, "Wanted");
  finish (generation);
  g_assert_cmpstr (sw_generation_get_level (generation)->title, ==, "Wanted");
  g_assert_true (sw_level_plays_alike (sw_generation_get_level (generation), expected));
}

static void
test_cancel_and_fail (void)
{
  SwGeneration *generation = sw_generation_new ();

  sw_generation_start (generation, &(SwGeneratorRequest){ 1, SW_BAND_HARD }, NULL);
  sw_generation_cancel (generation);
  g_assert_false (sw_generation_is_running (generation));
  g_assert_null (sw_generation_get_level (generation));
  g_assert_null (sw_generation_get_error (generation));

  sw_generation_start (generation, &(SwGeneratorRequest){ 1, SW_BAND_EASY, 3, 3, 9, 9 }, NULL);
  finish (generation);
  g_assert_error (sw_generation_get_error (generation), SW_GENERATOR_ERROR,
                  SW_GENERATOR_ERROR_INVALID);
  g_assert_finalize_object (generation);
}

/* A corridor with a length of its own for each day. */
static SwLevel *
new_puzzle (SwDay day)
{
  SwLevel *level = sw_level_new ((SwGrid){ 2 + day - SOME_DAY, 1 });

  sw_level_set_tile (level, 1, SW_TILE_APPLE);
  return level;
}

static void
win (SwServices *services, const SwLevel *level)
{
  g_autoptr (SwGame) game = sw_game_new (level);
  g_autoptr (SwPlaylist) playlist = sw_playlist_new_for_level (level);

  sw_progress_attach (sw_services_get (services, SW_TYPE_PROGRESS), game, playlist);
  while (sw_game_get_par (game).kind == SW_PAR_PENDING)
    g_main_context_iteration (NULL, TRUE);
  sw_game_move (game, SW_RIGHT, SW_GESTURE_BEGINS);
}

/* A new player's days, each a letter and a run of the game: the puzzle is (w)on, or only (o)pened.
 */
static void
live_days (const char *days)
{
  sw_test_scratch_empty ();
  for (int i = 0; days[i] != '\0'; i++)
    {
      g_autoptr (SwServices) services = sw_services_new ();
      g_autoptr (SwLevel) puzzle = new_puzzle (SOME_DAY + i);

      sw_daily_set_puzzle (sw_services_get (services, SW_TYPE_DAILY), SOME_DAY + i, puzzle);
      if (days[i] == 'w')
        win (services, puzzle);
    }
}

static void
test_streak (void)
{
  live_days ("wwwowwo");

  g_autoptr (SwServices) services = sw_services_new ();
  SwDaily *daily = sw_services_get (services, SW_TYPE_DAILY);

  g_assert_cmpint (sw_daily_get_streak (daily, SOME_DAY + 5), ==, 2);
  g_assert_cmpint (sw_daily_get_streak (daily, SOME_DAY + 6), ==, 2);
  g_assert_cmpint (sw_daily_get_streak (daily, SOME_DAY + 7), ==, 0);
  g_assert_cmpint (sw_daily_get_best_streak (daily), ==, 3);

  g_assert_null (sw_daily_get_puzzle (daily, SOME_DAY + 7));
  win (services, sw_daily_get_puzzle (daily, SOME_DAY + 6));
  win (services, sw_daily_get_puzzle (daily, SOME_DAY + 6));
  g_assert_cmpint (sw_daily_get_streak (daily, SOME_DAY + 6), ==, 3);
}

static void
test_win_made_elsewhere_counts (void)
{
  g_autoptr (SwServices) services = sw_services_new ();
  g_autoptr (SwLevel) puzzle = new_puzzle (SOME_DAY);

  live_days ("o");
  win (services, puzzle);
  g_assert_true (sw_daily_is_won (sw_services_get (services, SW_TYPE_DAILY), SOME_DAY));
}

static void
test_streak_travels (void)
{
  g_autoptr (JsonNode) exported = NULL;

  live_days ("owwow");
  {
    g_autoptr (SwServices) services = sw_services_new ();

    exported = sw_daily_part.to_json (sw_services_get (services, SW_TYPE_STORE));
  }

  live_days ("wwow");

  g_autoptr (SwServices) services = sw_services_new ();
  g_autoptr (SwJson) json = sw_json_new_for_node (exported);
  SwDaily *daily = sw_services_get (services, SW_TYPE_DAILY);
  gpointer read = sw_daily_part.read_json (sw_json_root (json), NULL);

  sw_daily_part.merge (services, read);
  sw_daily_part.merge (services, read);
  sw_daily_part.free (read);
  g_assert_cmpint (sw_daily_get_streak (daily, SOME_DAY + 4), ==, 5);
  g_assert_cmpint (sw_daily_get_best_streak (daily), ==, 5);

  sw_daily_part.reset (services);
  g_assert_cmpint (sw_daily_get_best_streak (daily), ==, 0);
  g_assert_null (sw_daily_part.to_json (sw_services_get (services, SW_TYPE_STORE)));
}

int
main (int argc, char **argv)
{
  sw_test_scratch_open ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/generation/last-request-wins", test_last_request_wins);
  g_test_add_func ("/generation/cancel-and-fail", test_cancel_and_fail);
  g_test_add_func ("/daily/streak", test_streak);
  g_test_add_func ("/daily/streak-travels", test_streak_travels);
  g_test_add_func ("/daily/win-made-elsewhere-counts", test_win_made_elsewhere_counts);

  const int status = g_test_run ();

  sw_test_scratch_close ();
  return status;
}
