/* Seeking in the longest replays, in the real window at 1920 x 1080: the main thread's CPU time
 * from a seek to the end of the frame that shows it, with the move list and the graph included. */
#include "app/application.h"
#include "app/navigator.h"
#include "bench/timing.h"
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

static void
wait_for (const bool *flag)
{
  while (!*flag)
    g_main_context_iteration (NULL, TRUE);
}

static void
wait_for_frame (GtkWindow *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  bool painted = false;
  const gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (sw_bench_raise_flag), &painted);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  wait_for (&painted);
  g_signal_handler_disconnect (clock, handler);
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
      wait_for_frame (window);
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
  wait_for_frame (window);
  g_print ("%s of %d moves: opens in %.0f ms\n", page, SW_MAX_STEPS, sw_bench_thread_ms () - began);

  sw_bench_idle_for (SETTLE_MS);
  time_seeks (window, action, 0);
  time_seeks (window, action, 1);
  sw_navigator_pop (window);
}

static void
run_bench (gpointer application)
{
  GtkWindow *window = gtk_application_get_active_window (application);

  gtk_window_set_default_size (window, 1920, 1080);
  sw_bench_idle_for (SETTLE_MS);
  measure (window, "replay");
  measure (window, "analysis");
  g_action_group_activate_action (application, "quit", NULL);
}

int
main (int argc, char **argv)
{
  g_autoptr (SwApplication) application = sw_application_new ();

  g_idle_add_once (run_bench, application);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
