/* The browser and progress at scale, in the real window at 1920 x 1080: a pack of 10,000 maps, and
 * a record for each of them. */
#include "app/navigator.h"
#include "app/opener.h"
#include "app/page.h"
#include "bench/timing.h"
#include "bench/window.h"
#include "core/random.h"
#include "formats/json-write.h"
#include "formats/progress/record-json.h"
#include "formats/write.h"
#include "model/progress/standing.h"
#include "model/progress/transfer.h"
#include "model/store.h"
#include "widgets/card-grid.h"

#include <glib/gstdio.h>
#include <stdlib.h>

#define SIDE 10
#define N_WALLS 18
#define N_APPLES 4
#define FEW_RECORDS 10
#define N_FRAMES 180
#define N_MOVES 2000
#define N_WRITES 40
#define N_STARTS 5
#define FRAME_MS (1000.0 / 60)

static double
get_peak_megabytes (void)
{
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/status", &status, NULL, NULL));
  return g_ascii_strtod (strstr (status, "VmHWM:") + strlen ("VmHWM:"), NULL) / 1024;
}

/* The top two rows are clear, so that a snake can circle there. */
static SwPack *
new_pack (void)
{
  SwPack *pack = sw_pack_new ();
  SwRandom random = { 1 };

  for (int i = 0; i < SW_MAX_PACK_LEVELS; i++)
    {
      g_autoptr (SwLevel) level = sw_level_new ((SwGrid){ SIDE, SIDE });

      for (int j = 0; j < N_WALLS + N_APPLES; j++)
        sw_level_set_tile (level,
                           (SwCell) (2 * SIDE + sw_random_below (&random, SIDE * (SIDE - 2))),
                           j < N_WALLS ? SW_TILE_WALL : SW_TILE_APPLE);
      level->title = g_strdup_printf ("Garden %d", i);
      sw_pack_add (pack, level);
    }

  return pack;
}

/* Straight to the disk, since waiting for each of thousands to be durable would take minutes. */
static void
write_record (const char *folder, const SwLevel *level)
{
  g_autoptr (SwRecord) record = sw_record_new (level);
  g_autoptr (SwSolution) solution =
      sw_solve_level (level, &(SwSolverLimits){ .max_seconds = 0.01 });
  g_autoptr (SwReplay) win = sw_replay_new (
      level, SW_NO_LIMIT, solution->moves != NULL ? solution->moves : "", (SwHelp){ 0 }, NULL);
  g_autofree char *path = g_strdup_printf ("%s/%s.json", folder, record->board.text);

  sw_record_offer_win (record, win);
  sw_record_rate (record, sw_solution_to_par (solution));

  g_autoptr (JsonNode) root = sw_record_to_json (record, SW_RECORD_UNFINISHED);
  g_autofree char *text = sw_json_write (root);

  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static void
write_records (const SwPack *pack, int count)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "snakewise/records", NULL);

  g_mkdir_with_parents (folder, 0700);
  for (int i = 0; i < MIN (count, sw_pack_get_size (pack)); i++)
    write_record (folder, sw_pack_get_level (pack, i));
}

static void
measure_saving (const SwPack *pack, int n_records)
{
  g_autoptr (SwServices) services = sw_services_new ();
  g_autoptr (SwPlaylist) playlist = sw_playlist_new (pack, 0);
  g_autoptr (SwGame) game = sw_game_new (sw_playlist_get_level (playlist));

  sw_progress_attach (sw_services_get (services, SW_TYPE_PROGRESS), game, playlist);
  sw_game_restart (game);

  double began = sw_bench_thread_ms ();

  for (int i = 0; i < N_MOVES; i++)
    sw_game_move (game, sw_direction_turn (SW_RIGHT, i), SW_GESTURE_BEGINS);
  g_print ("%5d records: a move takes the main thread %.1f us, ", n_records,
           (sw_bench_thread_ms () - began) * 1e3 / N_MOVES);

  began = sw_bench_wall_ms ();
  for (int i = 0; i < N_WRITES; i++)
    {
      sw_game_undo (game, SW_GESTURE_BEGINS);
      sw_store_flush (sw_services_get (services, SW_TYPE_STORE));
    }
  g_print ("its durable write %.1f ms; ", (sw_bench_wall_ms () - began) / N_WRITES);
  g_object_run_dispose (G_OBJECT (services));
}

static void
measure_start (const char *program)
{
  double least = G_MAXDOUBLE;

  for (int i = 0; i < N_STARTS; i++)
    {
      g_autofree char *output = NULL;

      g_assert_true (g_spawn_sync (NULL, (char **) (const char *[]){ program, "start", NULL }, NULL,
                                   0, NULL, NULL, &output, NULL, NULL, NULL));
      least = MIN (least, g_ascii_strtod (output, NULL));
    }

  g_print ("start to the home page %.0f ms CPU\n", least);
}

static void
measure_scrolling (GtkWindow *window, const char *name, double pixels)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (
      GTK_SCROLLABLE (sw_bench_find_widget (window, SW_TYPE_CARD_GRID)));
  double total = 0;
  double longest = 0;
  int late = 0;

  for (int i = 0; i < N_FRAMES; i++)
    {
      const double began = sw_bench_thread_ms ();

      gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + pixels);
      sw_bench_wait_for_frame (window);

      const double spent = sw_bench_thread_ms () - began;

      total += spent;
      longest = MAX (longest, spent);
      late += spent > FRAME_MS;
    }

  g_print ("%s: %.1f ms of the main thread a frame, at most %.1f; %d of %d over %.1f\n", name,
           total / N_FRAMES, longest, late, N_FRAMES, FRAME_MS);
}

static void
report_job (GtkWindow *window, const char *name, double wall, double thread)
{
  sw_bench_wait_for_frame (window);
  g_print ("%s: %.0f ms, %.0f ms of the main thread\n", name, sw_bench_wall_ms () - wall,
           sw_bench_thread_ms () - thread);
}

static void
measure_search (GtkWindow *window)
{
  const double wall = sw_bench_wall_ms ();
  const double thread = sw_bench_thread_ms ();

  gtk_editable_set_text (sw_bench_find_widget (window, GTK_TYPE_SEARCH_ENTRY), "den 77");
  report_job (window, "The first search in the pack", wall, thread);
}

static void
on_transferred (GObject *source, GAsyncResult *result, gpointer done)
{
  g_assert_cmpint (sw_transfer_finish (result, NULL), >=, SW_MAX_PACK_LEVELS);
  sw_bench_raise_flag (done);
}

static void
measure_transfers (GtkWindow *window, SwProgress *progress)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_home_dir (), "progress.json", NULL);

  /* The cards that the search brought up are still being solved and drawn. */
  for (int i = 0; i < N_FRAMES; i++)
    sw_bench_wait_for_frame (window);

  for (int imports = 0; imports < 2; imports++)
    {
      const double wall = sw_bench_wall_ms ();
      const double thread = sw_bench_thread_ms ();
      bool done = false;

      (imports ? sw_progress_import_async : sw_progress_export_async) (progress, file,
                                                                       on_transferred, &done);
      while (!done)
        g_main_context_iteration (NULL, TRUE);
      report_job (window, imports ? "Importing them" : "Exporting 10,000 records", wall, thread);
    }

  const double wall = sw_bench_wall_ms ();
  const double thread = sw_bench_thread_ms ();

  sw_progress_reset (progress, NULL);
  report_job (window, "Resetting them", wall, thread);
}

static char *
dup_pack_path (void)
{
  return g_build_filename (g_get_home_dir (), "large.json", NULL);
}

static void
browse (GtkWindow *window)
{
  SwServices *services = sw_page_get_services (sw_bench_find_widget (window, SW_TYPE_PAGE));
  g_autofree char *path = dup_pack_path ();
  g_autoptr (GFile) file = g_file_new_for_path (path);

  gtk_window_set_default_size (window, 1920, 1080);
  for (int i = 0; i < N_FRAMES / 6; i++)
    sw_bench_wait_for_frame (window);

  const double memory = get_peak_megabytes ();
  const double began = sw_bench_wall_ms ();
  const double spent = sw_bench_cpu_ms ();

  sw_opener_open_file (window, services, file);
  while (sw_bench_find_widget (window, SW_TYPE_CARD_GRID) == NULL)
    g_main_context_iteration (NULL, TRUE);
  sw_bench_wait_for_frame (window);
  g_print ("Opening 10,000 maps from a file: %.0f ms (target 500), %.0f ms CPU\n",
           sw_bench_wall_ms () - began, sw_bench_cpu_ms () - spent);

  measure_scrolling (window, "Scrolling 30 px a frame", 30);
  measure_scrolling (window, "Dragging the scrollbar, all cards new each frame", 1100);
  g_print ("Peak memory grew by %.0f MB (target 100)\n", get_peak_megabytes () - memory);
  measure_search (window);
  measure_transfers (window, sw_services_get (services, SW_TYPE_PROGRESS));
}

/* Until the stars are counted, which is after the first frame. */
static void
report_start (GtkWindow *window)
{
  for (int i = 0; i < N_FRAMES / 10; i++)
    sw_bench_wait_for_frame (window);
  g_print ("%f", sw_bench_cpu_ms ());
}

static void
measure_records (const char *program, const SwPack *pack)
{
  g_autoptr (SwServices) services = sw_services_new ();
  g_autoptr (GPtrArray) shipped =
      sw_library_dup_entries (sw_services_get (services, SW_TYPE_LIBRARY));

  g_print ("Targets: 10,000 records add under 50 ms to start-up, and nothing to a move\n");
  write_records (pack, FEW_RECORDS);
  measure_saving (pack, FEW_RECORDS);
  measure_start (program);

  /* The home page reads these, so they are the ones that cost. */
  for (guint i = 0; i < shipped->len; i++)
    write_records (sw_pack_entry_get_pack (shipped->pdata[i]), SW_MAX_PACK_LEVELS);
  write_records (pack, SW_MAX_PACK_LEVELS);
  measure_saving (pack, SW_MAX_PACK_LEVELS);
  measure_start (program);
}

/* Each run of the game is a process of its own, so that its time and memory are its own. */
int
main (int argc, char **argv)
{
  if (argc > 1)
    return sw_bench_run_game (g_str_equal (argv[1], "start") ? report_start : browse);

  g_autoptr (SwPack) pack = new_pack ();
  g_autofree char *path = dup_pack_path ();
  g_autofree char *text = sw_write_pack (pack, SW_FORM_MAP);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  measure_records (argv[0], pack);

  return g_spawn_sync (NULL, (char **) (const char *[]){ argv[0], "browse", NULL }, NULL,
                       G_SPAWN_CHILD_INHERITS_STDOUT, NULL, NULL, NULL, NULL, NULL, NULL)
             ? EXIT_SUCCESS
             : EXIT_FAILURE;
}
