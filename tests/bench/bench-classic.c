/* Classic: the autopilot, long replays, and a frame of the whole page at 1920 x 1080 with no GPU.
 * All times are the CPU time of the process. */
#include "app/appearance.h"
#include "app/classic/classic-page.h"
#include "app/window.h"
#include "arcade/autopilot/autopilot.h"
#include "bench/timing.h"
#include "formats/classic/replay-json.h"
#include "support/classic-games.h"

#define FRAME_MS 16.7
#define BEST_PUBLIC_MEAN 47918
#define REPLAY_STEPS 50000
#define N_SEEKS 2000
#define WARM_UP_STEPS 5
#define MEASURED_STEPS 40
#define TOP_HASTE 64

static const char *
judge (bool met)
{
  return met ? "" : "  MISSED";
}

/* The autopilot thinks only after a meal, so only those steps need to be timed one by one. */
static SwClassicReplay *
fly (const SwClassicOptions *options, guint64 seed, double *slowest_ms)
{
  g_autoptr (SwAutopilot) autopilot = sw_autopilot_new (&options->grid);
  SwClassicReplay *replay = sw_classic_replay_new (options, seed);

  for (bool plans = true; replay->state.status == SW_CLASSIC_PLAYING;)
    {
      const double start = plans ? sw_bench_cpu_ms () : 0;
      const SwDirection move = sw_autopilot_steer (autopilot, &replay->state);
      const double taken = plans ? sw_bench_cpu_ms () - start : 0;

      *slowest_ms = MAX (*slowest_ms, taken);
      plans = sw_classic_replay_step (replay, move) == SW_OUTCOME_ATE;
    }

  return replay;
}

/* `target` is a mean number of steps, or 0 where there is none. */
static void
measure_autopilot (int side, int n_games, int target)
{
  const SwClassicOptions options = sw_test_classic_options (side, side);
  const double start = sw_bench_cpu_ms ();
  double slowest_ms = 0;
  double steps = 0;
  int n_lost = 0;

  for (int seed = 1; seed <= n_games; seed++)
    {
      g_autoptr (SwClassicReplay) replay = fly (&options, (guint64) seed, &slowest_ms);

      steps += replay->state.steps;
      n_lost += replay->state.status != SW_CLASSIC_WON;
    }

  g_print ("Autopilot, %d games on %d x %d\n", n_games, side, side);
  g_print ("  %d lost (target: none)%s\n", n_lost, judge (n_lost == 0));
  g_print ("  a mean of %.0f steps", steps / n_games);
  if (target > 0)
    g_print (" (target: under %d)%s", target, judge (steps / n_games < target));
  g_print ("\n  %.4f ms a step, %.2f ms at most (target: under %g)%s\n",
           (sw_bench_cpu_ms () - start) / steps, slowest_ms, FRAME_MS,
           judge (slowest_ms < FRAME_MS));
}

static double
time_slowest_seek (SwRecording *recording)
{
  SwRandom random = { 1 };
  double slowest_ms = 0;

  for (int i = 0; i < N_SEEKS; i++)
    {
      const double start = sw_bench_cpu_ms ();
      SwStill still;

      sw_recording_seek (
          recording, sw_random_between (&random, 0, sw_recording_get_length (recording)), &still);

      const double taken = sw_bench_cpu_ms () - start;

      slowest_ms = MAX (slowest_ms, taken);
    }

  return slowest_ms;
}

static void
measure_replay (int side, int max_steps)
{
  const SwClassicOptions options = sw_test_classic_options (side, side);
  g_autoptr (SwClassicReplay) replay = sw_test_classic_play_cycle (&options, 1, max_steps);
  g_autofree char *text = sw_classic_replay_write (replay);
  const double start = sw_bench_cpu_ms ();
  g_autoptr (SwJson) json = sw_json_new (text, -1, NULL);
  g_autoptr (SwRecording) recording = sw_classic_recording_read (json, NULL);
  const double reading_ms = sw_bench_cpu_ms () - start;
  const double seek_ms = time_slowest_seek (recording);

  g_print ("A replay of %d steps on %d x %d\n", sw_recording_get_length (recording), side, side);
  g_print ("  %zu bytes, read in %.1f ms\n", strlen (text), reading_ms);
  g_print ("  %.2f ms for the slowest of %d seeks (target: under %g)%s\n", seek_ms, N_SEEKS,
           FRAME_MS, judge (seek_ms < FRAME_MS));
}

/* What happens on the main thread when a game ends, and when the next is set up. */
static void
measure_table (SwServices *services, int side, int steps)
{
  SwStore *store = sw_services_get (services, SW_TYPE_STORE);
  const SwClassicOptions options = sw_test_classic_options (side, side);
  double entering_ms = 0;

  for (int seed = 0; seed <= SW_CLASSIC_TABLE_SIZE; seed++)
    {
      g_autoptr (SwClassicReplay) replay = sw_test_classic_play_cycle (
          &options, (guint64) seed, steps - 100 * (SW_CLASSIC_TABLE_SIZE - seed));
      const double start = sw_bench_thread_ms ();

      sw_classic_tables_enter (store, replay);
      entering_ms = sw_bench_thread_ms () - start;
    }

  const double start = sw_bench_thread_ms ();

  g_ptr_array_unref (sw_classic_tables_load (store, &options));
  g_print ("A full table of games of about %d steps on %d x %d\n", steps, side, side);
  g_print ("  %.1f ms to enter a score, %.1f ms to load\n", entering_ms,
           sw_bench_thread_ms () - start);
}

static void
follow_cycle (SwClassicGame *game)
{
  sw_classic_game_press (game, sw_test_classic_cycle_move (sw_classic_game_get_state (game)));
}

static void
run_steps (SwClassicGame *game, int count)
{
  const SwClassicState *state = sw_classic_game_get_state (game);

  for (const int end = state->steps + count; state->steps < end;)
    {
      g_assert_cmpint (state->status, ==, SW_CLASSIC_PLAYING);
      sw_classic_game_resume (game);
      g_main_context_iteration (NULL, TRUE);
    }
}

static void
save_game (SwServices *services, int length)
{
  g_autoptr (SwClassicReplay) replay = sw_classic_replay_new (&SW_CLASSIC_DEFAULT_OPTIONS, 1);

  while (replay->state.length < length)
    sw_classic_replay_step (replay, sw_test_classic_cycle_move (&replay->state));

  sw_classic_records_set_unfinished (sw_services_get (services, SW_TYPE_STORE), replay);
}

static SwClassicSession *
open_page (GtkWindow *window)
{
  sw_navigator_push (window, "classic", NULL);
  gtk_window_set_default_size (window, 1920, 1080);
  gtk_window_present (window);

  return sw_classic_page_get_session (SW_CLASSIC_PAGE (
      gtk_widget_get_ancestor (gtk_window_get_focus (window), SW_TYPE_CLASSIC_PAGE)));
}

static void
measure_frames (GtkWindow *window, SwClassicGame *game, double target_ms)
{
  run_steps (game, WARM_UP_STEPS);

  GdkFrameClock *frames = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  const gint64 first_frame = gdk_frame_clock_get_frame_counter (frames);
  const double start = sw_bench_cpu_ms ();

  run_steps (game, MEASURED_STEPS * sw_classic_game_get_haste (game));

  const int n_frames = (int) (gdk_frame_clock_get_frame_counter (frames) - first_frame);
  const double each = (sw_bench_cpu_ms () - start) / n_frames;

  g_print ("  %.2f ms a frame over %d frames (target: under %g)%s\n", each, n_frames, target_ms,
           judge (each < target_ms));
}

static void
measure_page (SwServices *services, int length, double target_ms)
{
  GtkWindow *window = GTK_WINDOW (sw_window_new (NULL, services));

  save_game (services, length);

  SwClassicGame *game = sw_classic_session_get_game (open_page (window));

  g_signal_connect (game, "stepped", G_CALLBACK (follow_cycle), NULL);
  g_signal_connect (game, "phase-changed", G_CALLBACK (follow_cycle), NULL);
  g_print ("The page, with a snake of %d on 20 x 20\n", length);
  measure_frames (window, game, target_ms);
  gtk_window_destroy (window);
}

static void
measure_page_on_autopilot (SwServices *services)
{
  GtkWindow *window = GTK_WINDOW (sw_window_new (NULL, services));
  SwClassicSession *session = open_page (window);

  sw_classic_session_set_haste (session, TOP_HASTE);
  sw_classic_session_set_autopilot (session, true);
  g_print ("The page, on autopilot at %d times the speed\n", TOP_HASTE);
  measure_frames (window, sw_classic_session_get_game (session), FRAME_MS);
  gtk_window_destroy (window);
}

int
main (void)
{
  /* The game picks this renderer itself where there is no GPU. */
  g_setenv ("GSK_RENDERER", "cairo", TRUE);
  adw_init ();

  g_autoptr (SwServices) services = sw_services_new ();

  sw_appearance_apply (sw_services_get_settings (services, NULL));
  g_settings_set_boolean (sw_services_get_settings (services, NULL), "sound", FALSE);
  measure_page (services, 30, 2);
  measure_page (services, 380, 8);
  measure_page_on_autopilot (services);
  measure_table (services, 20, 5000);
  measure_table (services, 30, REPLAY_STEPS);
  measure_replay (30, REPLAY_STEPS);
  measure_replay (SW_CLASSIC_MAX_SIDE, SW_CLASSIC_MAX_STEPS);
  measure_autopilot (30, 100, BEST_PUBLIC_MEAN);
  measure_autopilot (21, 20, 0);
  measure_autopilot (SW_CLASSIC_MAX_SIDE, 2, 0);
  return 0;
}
