/* Seeking in the longest replays, in the real window at 1920 x 1080: the main thread's CPU time
 * from a seek to the end of the frame that shows it, with the move list and the graph included. */
#include "app/navigator.h"
#include "bench/timing.h"
#include "bench/window.h"
#include "core/random.h"
#include "model/puzzle-recording.h"

#define SIDE 20
#define N_SEEKS 60
#define SETTLE_MS 1500
#define FRAME_MS 16.7

/* Laps round the edge, eating the apples on the top row and never the one in the middle. */
static SwRecording *
longest_recording_new (void)
{
  g_autoptr (SwLevel) level = sw_level_new ((SwGrid){ SIDE, SIDE });
  g_autofree char *moves = g_malloc0 (SW_MAX_STEPS + 1);

  for (SwCell cell = 1; cell < SIDE; cell++)
    sw_level_set_tile (level, cell, SW_TILE_APPLE);
  sw_level_set_tile (level, sw_grid_cell (&level->grid, SIDE / 2, SIDE / 2), SW_TILE_APPLE);
  for (int step = 0; step < SW_MAX_STEPS; step++)
    moves[step] = sw_direction_to_letter (sw_direction_turn (SW_RIGHT, step / (SIDE - 1)));

  g_autoptr (SwReplay) replay = sw_replay_new (level, SW_MAX_STEPS, moves, (SwHelp){ 0 }, NULL);

  return sw_puzzle_recording_new (replay);
}

/* With a `stride` of 0 it jumps at random. */
static void
time_seeks (GtkWindow *window, const char *action, int stride)
{
  SwRandom random = { 1 };
  double total = 0;
  double slowest = 0;

  for (int i = 0; i < N_SEEKS; i++)
    {
      const int position = stride > 0 ? i * stride : sw_random_below (&random, SW_MAX_STEPS);
      const double began = sw_bench_thread_ms ();

      gtk_widget_activate_action (gtk_window_get_focus (window), action, "i", position);
      sw_bench_wait_for_frame (window);
      total += sw_bench_thread_ms () - began;
      slowest = MAX (slowest, sw_bench_thread_ms () - began);
    }

  g_print ("  %-6s %5.1f ms a seek (target %g), at most %5.1f\n", stride > 0 ? "steps" : "jumps",
           total / N_SEEKS, FRAME_MS, slowest);
}

static void
measure (GtkWindow *window, const char *page)
{
  g_autoptr (SwRecording) recording = longest_recording_new ();
  g_autofree char *action = g_strconcat (page, ".seek", NULL);
  const double began = sw_bench_thread_ms ();

  sw_navigator_push (window, page, recording);
  sw_bench_wait_for_frame (window);
  g_print ("%s of %d moves: opens in %.0f ms\n", page, SW_MAX_STEPS, sw_bench_thread_ms () - began);

  sw_bench_idle_for (SETTLE_MS);
  time_seeks (window, action, 0);
  time_seeks (window, action, 1);
  sw_navigator_pop (window);
}

static void
run_bench (GtkWindow *window)
{
  gtk_window_set_default_size (window, 1920, 1080);
  sw_bench_idle_for (SETTLE_MS);
  measure (window, "replay");
  measure (window, "analysis");
}

int
main (void)
{
  return sw_bench_run_game (run_bench);
}
