/* The whole game at 1920 x 1080, played by real key presses: what a frame costs with the panel and
 * saving included, how soon a key is drawn, whether any is lost, and what rest costs. */
#include "app/navigator.h"
#include "bench/timing.h"
#include "bench/window.h"
#include "core/random.h"
#include "model/playlist.h"

#define LENGTH 30
#define LOOP_SIDE 16
#define WALL_PERCENT 25
#define N_KEYS 60
#define SETTLE_MS 1500

typedef struct
{
  GtkWindow *window;
  int frames;
  int keys;
  gint64 key_time; /* 0 once the key has been drawn */
  gint64 total_wait;
  gint64 longest_wait;
  int waits;
} Bench;

/* The cell `step` moves along a clockwise square at the top left. */
static SwCell
loop_cell (const SwGrid *grid, int step)
{
  SwCell cell = 0;

  for (int i = 0; i < step; i++)
    cell = sw_grid_neighbour (grid, cell, sw_direction_turn (SW_RIGHT, i / (LOOP_SIDE - 1)));

  return cell;
}

static SwLevel *
level_new (int side, int variant)
{
  SwLevel *level = sw_level_new ((SwGrid){ side, side });
  SwRandom random = { (guint64) variant };

  for (int cell = side; cell < side * (side - 1); cell++)
    if (sw_random_below (&random, 100) < WALL_PERCENT && cell % side != 0)
      sw_level_set_tile (level, (SwCell) cell, SW_TILE_WALL);
  for (int step = 0; step < 4 * (LOOP_SIDE - 1); step++)
    sw_level_set_tile (level, loop_cell (&level->grid, step), SW_TILE_FLOOR);
  for (int i = 0; i < LENGTH; i++)
    level->snake[i] = loop_cell (&level->grid, LENGTH - 1 - i);

  sw_level_set_tile (level, sw_grid_cell (&level->grid, side - 1, 0), SW_TILE_APPLE);
  level->length = LENGTH;
  level->facing = sw_level_default_facing (level);
  level->max_steps = SW_MAX_STEPS;
  return level;
}

static gboolean
on_key (Bench *bench)
{
  bench->keys++;
  if (bench->key_time == 0)
    bench->key_time = g_get_monotonic_time ();

  return GDK_EVENT_PROPAGATE;
}

static void
on_painted (Bench *bench)
{
  bench->frames++;
  if (bench->key_time != 0)
    {
      const gint64 wait = g_get_monotonic_time () - bench->key_time;

      bench->longest_wait = MAX (bench->longest_wait, wait);
      bench->total_wait += wait;
      bench->waits++;
    }
  bench->key_time = 0;
}

static void
press_keys (Bench *bench, int delay_ms)
{
  static const char *const NAMES[SW_N_DIRECTIONS] = { "Up", "Right", "Down", "Left" };
  g_autoptr (GString) command = g_string_new (NULL);

  g_string_printf (command, "xdotool mousemove 900 20 key --delay %d", delay_ms);
  for (int step = LENGTH - 1; step < LENGTH - 1 + N_KEYS; step++)
    g_string_append_printf (command, " %s",
                            NAMES[sw_direction_turn (SW_RIGHT, step / (LOOP_SIDE - 1))]);

  if (!g_spawn_command_line_async (command->str, NULL))
    g_error ("xdotool could not be started");

  sw_bench_idle_for ((guint) (N_KEYS * delay_ms + SETTLE_MS));
}

static void
measure (Bench *bench, int side, int delay_ms)
{
  g_autoptr (SwLevel) level = level_new (side, delay_ms);
  g_autoptr (SwPlaylist) playlist = sw_playlist_new_for_level (level);

  sw_navigator_push (bench->window, "play", playlist);
  sw_bench_idle_for (SETTLE_MS);
  *bench = (Bench){ bench->window };

  double began = sw_bench_cpu_ms ();

  press_keys (bench, delay_ms);
  g_print ("%d x %d, %3d keys a second: %.2f ms CPU a frame; key to painted frame %.1f ms, at most "
           "%.1f; %d of %d keys arrived; ",
           side, side, 1000 / delay_ms, (sw_bench_cpu_ms () - began) / bench->frames,
           (double) bench->total_wait / 1e3 / bench->waits, (double) bench->longest_wait / 1e3,
           bench->keys, N_KEYS);

  sw_bench_idle_for (2 * SETTLE_MS);
  began = sw_bench_cpu_ms ();
  bench->frames = 0;
  sw_bench_idle_for (1000);
  g_print ("a second of rest %.2f ms and %d frames\n", sw_bench_cpu_ms () - began, bench->frames);
  sw_navigator_pop (bench->window);
}

static void
run_bench (GtkWindow *window)
{
  Bench bench = { window };
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), &bench);
  gtk_widget_add_controller (GTK_WIDGET (bench.window), keys);
  g_signal_connect_swapped (gtk_widget_get_frame_clock (GTK_WIDGET (bench.window)), "after-paint",
                            G_CALLBACK (on_painted), &bench);
  gtk_window_set_default_size (bench.window, 1920, 1080);

  g_print ("Targets: 2 ms a frame at a player's pace, a key within a frame, none lost, no CPU at "
           "rest\n");
  measure (&bench, 20, 150);
  measure (&bench, 64, 150);
  measure (&bench, 20, 10);
  measure (&bench, 64, 10);
}

int
main (void)
{
  return sw_bench_run_game (run_bench);
}
