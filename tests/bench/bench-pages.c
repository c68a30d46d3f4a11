/* What opening each page costs the main thread, in the real window at its usual size: for a player
 * who has won one level, and for one who has tried every shipped level twenty times.
 *
 * Arguments name the pages to measure, for a profiler. */
#include "app/navigator.h"
#include "app/page.h"
#include "bench/timing.h"
#include "bench/window.h"
#include "model/puzzle-recording.h"
#include "support/campaign.h"
#include "support/profile.h"

#include <stdlib.h>

#define N_FAILURES 19
#define N_VISITS 5
#define SETTLE_MS 500
#define PLAYER_VARIABLE "SW_BENCH_PLAYER"

static const char *const *page_names = (const char *const[]){
  "play",  "pack",   "replay",  "analysis", "replays", "statistics", "editor",
  "daily", "random", "classic", "meadow",   "help",    NULL,
};

static void
win (SwServices *services, const SwPack *pack, int index, int n_failures)
{
  g_autoptr (SwPlaylist) playlist = sw_playlist_new (pack, index);
  g_autoptr (SwGame) game = sw_game_new (sw_playlist_get_level (playlist));
  g_autoptr (SwSolution) solution = sw_solve_level (sw_playlist_get_level (playlist), NULL);

  sw_progress_attach (sw_services_get (services, SW_TYPE_PROGRESS), game, playlist);
  while (sw_game_get_par (game).kind == SW_PAR_PENDING)
    g_main_context_iteration (NULL, TRUE);

  for (int i = 0; i < n_failures; i++)
    {
      g_autofree char *script =
          g_strdup_printf ("%.*sr", 1 + i % (solution->steps - 1), solution->moves);

      sw_test_run_script (game, script);
    }
  sw_test_run_script (game, solution->moves);
}

static void
earn_progress (bool is_veteran)
{
  g_autoptr (SwServices) services = sw_services_new ();
  g_autoptr (GPtrArray) packs = sw_test_load_campaign ();

  win (services, packs->pdata[0], 0, 0);
  for (guint i = 0; is_veteran && i < packs->len; i++)
    for (int j = 0; j < sw_pack_get_size (packs->pdata[i]); j++)
      win (services, packs->pdata[i], j, N_FAILURES);

  g_object_run_dispose (G_OBJECT (services));
}

/* The last pack, its last level, or a win of that. */
static gpointer
new_subject (SwServices *services, const char *name)
{
  g_autoptr (GPtrArray) entries =
      sw_library_dup_entries (sw_services_get (services, SW_TYPE_LIBRARY));
  SwPackEntry *entry = entries->pdata[entries->len - 1];
  const SwPack *pack = sw_pack_entry_get_pack (entry);
  g_autoptr (SwPlaylist) playlist = sw_playlist_new (pack, sw_pack_get_size (pack) - 1);
  const SwLevel *level = sw_playlist_get_level (playlist);

  if (g_str_equal (name, "pack"))
    return g_object_ref (entry);
  if (g_str_equal (name, "play"))
    return g_steal_pointer (&playlist);
  if (!g_str_equal (name, "replay") && !g_str_equal (name, "analysis"))
    return NULL;

  g_autoptr (SwSolution) solution = sw_solve_level (level, NULL);
  g_autoptr (SwReplay) replay =
      sw_replay_new (level, SW_NO_LIMIT, solution->moves, (SwHelp){ 0 }, NULL);

  return sw_puzzle_recording_new (replay);
}

/* Returns the longest turn of the main loop. */
static double
settle (void)
{
  double longest = 0;
  bool done = false;

  g_timeout_add_once (SETTLE_MS, sw_bench_raise_flag, &done);
  while (!done)
    {
      const double began = sw_bench_thread_ms ();

      g_main_context_iteration (NULL, TRUE);
      longest = MAX (longest, sw_bench_thread_ms () - began);
    }

  return longest;
}

static void
measure_page (GtkWindow *window, const char *name)
{
  SwServices *services = sw_page_get_services (sw_bench_find_widget (window, SW_TYPE_PAGE));
  g_autoptr (GObject) subject = new_subject (services, name);
  double opening[N_VISITS], closing[N_VISITS], stall = 0;

  for (int i = 0; i < N_VISITS; i++)
    {
      double began = sw_bench_thread_ms ();

      sw_navigator_push (window, name, subject);
      sw_bench_wait_for_frame (window);
      opening[i] = sw_bench_thread_ms () - began;

      const double longest = settle ();

      stall = MAX (stall, longest);
      began = sw_bench_thread_ms ();
      sw_navigator_pop (window);
      sw_bench_wait_for_frame (window);
      closing[i] = sw_bench_thread_ms () - began;
    }

  qsort (opening + 1, N_VISITS - 1, sizeof *opening, sw_bench_compare_times);
  qsort (closing, N_VISITS, sizeof *closing, sw_bench_compare_times);
  g_print ("%-12s %8.1f %8.1f %8.1f %8.1f\n", name, opening[0], opening[N_VISITS / 2], stall,
           closing[N_VISITS / 2]);
}

static void
measure_pages (GtkWindow *window)
{
  settle ();
  g_print ("%-12s %8s %8s %8s %8s\n", g_getenv (PLAYER_VARIABLE), "first", "again", "stall",
           "back");
  for (int i = 0; page_names[i] != NULL; i++)
    measure_page (window, page_names[i]);
}

/* Each player gets a process, since GTK starts only once. */
int
main (int argc, char **argv)
{
  if (argc > 1)
    page_names = (const char *const *) argv + 1;

  if (g_getenv (PLAYER_VARIABLE) != NULL)
    return sw_bench_run_game (measure_pages);

  g_print (
      "Milliseconds of the main thread: to the page's first frame, the longest turn of the main\n"
      "loop after that, and back to the home page\n");
  for (int is_veteran = false; is_veteran <= true; is_veteran++)
    {
      g_auto (GStrv) env = g_environ_setenv (g_get_environ (), PLAYER_VARIABLE,
                                             is_veteran ? "Veteran" : "Newcomer", TRUE);
      int status;

      earn_progress (is_veteran);
      g_assert_true (g_spawn_sync (NULL, argv, env, G_SPAWN_CHILD_INHERITS_STDOUT, NULL, NULL, NULL,
                                   NULL, &status, NULL));
      g_assert_true (g_spawn_check_wait_status (status, NULL));
    }

  return EXIT_SUCCESS;
}
