/* Meadow: the cost of a step, of building and saving a world, and the frame rate of the real view
 * and its minimap in a window with no GPU, while the pilot plays a snake of 200, or of 2,000. */
#include "app/appearance.h"
#include "arcade/meadow/pilot.h"
#include "bench/timing.h"
#include "bench/window.h"
#include "formats/meadow/save-json.h"
#include "model/services.h"
#include "support/meadow-games.h"
#include "widgets/meadow/hud.h"
#include "widgets/meadow/view.h"

#define SEED 2
#define LENGTH 200
#define WIDTH 1280
#define HEIGHT 720
#define MEASURED_STEPS 60000
#define MEASURED_FRAMES 200

/* The pilot's choices are recorded first, so that its own work is not counted. */
static void
measure_steps (int scale)
{
  const double build_start = sw_bench_thread_ms ();
  g_autoptr (SwMeadow) meadow = sw_meadow_new (SW_MEADOW_ENDLESS, SEED, scale);
  const double build_ms = sw_bench_thread_ms () - build_start;
  g_autoptr (SwMeadow) rehearsal = sw_meadow_copy (meadow);
  g_autofree SwMeadowInput *inputs = g_new (SwMeadowInput, MEASURED_STEPS);

  for (int i = 0; i < MEASURED_STEPS; i++)
    {
      inputs[i] = sw_meadow_pilot_steer (rehearsal);
      sw_meadow_step (rehearsal, inputs[i]);
    }

  const double start = sw_bench_thread_ms ();

  for (int i = 0; i < MEASURED_STEPS; i++)
    sw_meadow_step (meadow, inputs[i]);

  g_print ("%5d things: step %.3f us (target: under 20), growing to %d blocks; world %.1f ms\n",
           meadow->field->n_things, (sw_bench_thread_ms () - start) * 1e3 / MEASURED_STEPS,
           meadow->length, build_ms);
}

static void
measure_save (int length)
{
  g_autoptr (SwMeadow) meadow = sw_test_meadow_grow (SEED, length);
  const double start = sw_bench_thread_ms ();
  g_autofree char *text = sw_meadow_write (meadow);
  const double written = sw_bench_thread_ms ();
  g_autoptr (SwMeadow) again = sw_test_meadow_read (text, -1, NULL);

  g_assert_nonnull (again);
  g_print ("save of %4d blocks: %zu kB, written in %.1f ms, read in %.1f ms, off the main thread\n",
           length, strlen (text) / 1000, written - start, sw_bench_thread_ms () - written);
}

static void
count_frame (GdkFrameClock *clock, int *frames)
{
  ++*frames;
}

static void
play_until (SwMeadowSession *session, const int *frames, int count)
{
  for (int steered = -1; *frames < count; g_main_context_iteration (NULL, TRUE))
    if (steered != *frames)
      {
        steered = *frames;
        sw_meadow_session_set_input (
            session, sw_meadow_pilot_steer (sw_meadow_session_get_meadow (session)), 0);
      }
}

static void
measure_frames (const char *name, SwMeadowSession *session, SwMeadowView *view, bool overhead,
                int length)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (view));
  SwMeadowLook look = { SW_MEADOW_DEFAULT_LENS };
  int frames = 0;
  const gulong handler = g_signal_connect (clock, "after-paint", G_CALLBACK (count_frame), &frames);

  look.lens.overhead = overhead;
  sw_meadow_session_set_look (session, look);
  sw_meadow_session_continue (session, sw_test_meadow_grow (SEED, length));
  while (sw_meadow_session_get_phase (session) != SW_MEADOW_PHASE_PLAYING)
    g_main_context_iteration (NULL, TRUE);

  const double wall = sw_bench_wall_ms (), cpu = sw_bench_cpu_ms ();
  const double main_cpu = sw_bench_thread_ms ();

  frames = 0;
  play_until (session, &frames, MEASURED_FRAMES);
  g_print (
      "%-9s %4d blocks, %d x %d, %s: %.1f frames a second (target: at least 45; GTK stops at 60), "
      "CPU %.1f ms a frame, %.1f of them on the main thread\n",
      name, length, gtk_widget_get_width (GTK_WIDGET (view)),
      gtk_widget_get_height (GTK_WIDGET (view)), sw_meadow_view_is_flat (view) ? "cairo" : "OpenGL",
      frames * 1e3 / (sw_bench_wall_ms () - wall), (sw_bench_cpu_ms () - cpu) / frames,
      (sw_bench_thread_ms () - main_cpu) / frames);
  g_signal_handler_disconnect (clock, handler);
}

/* The longest that the main thread is busy at a stretch, until that phase. */
static double
time_stalls (SwMeadowSession *session, SwMeadowPhase until)
{
  double longest_ms = 0;

  while (sw_meadow_session_get_phase (session) != until)
    {
      const double start = sw_bench_thread_ms ();

      g_main_context_iteration (NULL, TRUE);

      const double taken = sw_bench_thread_ms () - start;

      longest_ms = MAX (longest_ms, taken);
    }

  return longest_ms;
}

/* The window is already up, as it is when Meadow is opened from the home page. */
static void
measure_opening (GtkWindow *window, GtkWidget *picture, SwMeadowSession *session)
{
  gtk_window_present (window);
  sw_bench_wait_for_frame (window);

  const double start = sw_bench_thread_ms ();

  gtk_window_set_child (window, picture);

  const double realizing_ms = sw_bench_thread_ms () - start;

  g_print (
      "opening with no shader cached, on the main thread: %.0f ms to realize the view, then at "
      "most %.0f ms at a stretch until play begins\n",
      realizing_ms, time_stalls (session, SW_MEADOW_PHASE_PLAYING));
}

static void
measure_window (void)
{
  g_autoptr (SwMeadowSession) session = sw_meadow_session_new ();
  SwMeadowView *view = g_object_new (SW_TYPE_MEADOW_VIEW, NULL);
  SwMeadowHud *hud = g_object_new (SW_TYPE_MEADOW_HUD, NULL);
  GtkOverlay *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", view, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", WIDTH,
                                    "default-height", HEIGHT, NULL);

  sw_meadow_view_set_session (view, session);
  sw_meadow_hud_set_session (hud, session);
  gtk_overlay_add_overlay (overlay, GTK_WIDGET (hud));
  sw_meadow_session_continue (session, sw_meadow_new (SW_MEADOW_ENDLESS, SEED, 1));
  measure_opening (window, GTK_WIDGET (overlay), session);

  if (!sw_meadow_view_is_flat (view))
    measure_frames ("chase,", session, view, false, LENGTH);
  measure_frames ("overhead,", session, view, true, LENGTH);
  measure_frames ("overhead,", session, view, true, 10 * LENGTH);
  gtk_window_destroy (window);
}

int
main (void)
{
  g_setenv ("MESA_SHADER_CACHE_DISABLE", "true", TRUE);
  sw_appearance_choose_renderer ();
  measure_steps (1);
  measure_steps (10);
  measure_save (LENGTH);
  measure_save (SW_MEADOW_MAX_LENGTH);

  g_autoptr (SwServices) services = sw_services_new ();

  adw_init ();
  sw_appearance_apply (sw_services_get_settings (services, NULL));
  measure_window ();
  return 0;
}
