/* What a frame of the board costs in a real 1920 x 1080 window with no GPU: the CPU time of the
 * whole process, GTK's painting and the hand-over to the X server included. */
#include <adwaita.h>

#include "bench/timing.h"
#include "core/random.h"
#include "render/picture.h"
#include "widgets/board.h"

#define STEP_MS 100
#define WARM_UP_STEPS 3
#define MEASURED_STEPS 20
#define REST_MS 1000
#define WALL_PERCENT 25
#define N_APPLES 12
#define THUMBNAIL_SIZE 160
#define N_THUMBNAILS 50

typedef enum
{
  SHAPE_LOOP,    /* round the border of a rectangle */
  SHAPE_WINDING, /* up and down through every cell of it */
} Shape;

typedef struct
{
  const char *name;
  int side;
  int length;
  Shape shape;
  int cols; /* of the rectangle */
  int rows;
  double target_ms;
} Case;

static const Case cases[] = {
  { "30, in two long lines", 20, 30, SHAPE_LOOP, 20, 2, 2 },
  { "30, L-shaped", 20, 30, SHAPE_LOOP, 20, 20, 2 },
  { "30, coiled", 20, 30, SHAPE_WINDING, 8, 5, 2 },
  { "30, straight", 64, 30, SHAPE_LOOP, 64, 64, 2 },
  { "30, L-shaped", 64, 30, SHAPE_LOOP, 22, 22, 2 },
  { "30, coiled", 64, 30, SHAPE_WINDING, 8, 5, 2 },
  { "30, coiled", 8, 30, SHAPE_WINDING, 8, 5, 2 },
  { "fills the board", 20, 399, SHAPE_WINDING, 20, 20, 8 },
  { "fills the board", 30, 899, SHAPE_WINDING, 30, 30, 8 },
  { "fills the board", 64, 4095, SHAPE_WINDING, 64, 64, 8 },
};

/* For the figures that have no target. */
static const Case still_cases[] = {
  { .side = 8, .cols = 2, .rows = 2 },
  { .side = 20, .cols = 2, .rows = 2 },
  { .side = 64, .cols = 2, .rows = 2 },
};

/* A snake that runs round a closed route. */
typedef struct
{
  SwBoard *board;
  SwGrid grid;
  SwScene scene;
  SwCell route[SW_MAX_CELLS];
  SwCell snake[SW_MAX_CELLS];
  int route_length;
  int steps;
  int frames;
} Run;

static SwDirection
steer (const Case *test, int y, int x)
{
  if (y == 0)
    return x == test->cols - 1 ? SW_DOWN : SW_RIGHT;
  if (x == 0)
    return SW_UP;
  if (test->shape == SHAPE_LOOP)
    return y == test->rows - 1 ? SW_LEFT : SW_DOWN;
  if (x % 2 == 1)
    return y == test->rows - 1 ? SW_LEFT : SW_DOWN;

  return y == 1 ? SW_LEFT : SW_UP;
}

static Run *
new_run (SwBoard *board, const Case *test)
{
  Run *run = g_new0 (Run, 1);
  SwCell cell = 0;

  run->board = board;
  run->grid = (SwGrid){ test->side, test->side };

  do
    {
      run->route[run->route_length++] = cell;
      cell = sw_grid_neighbour (
          &run->grid, cell,
          steer (test, sw_grid_y (&run->grid, cell), sw_grid_x (&run->grid, cell)));
    }
  while (cell != 0);

  return run;
}

static SwLevel *
make_level (const Run *run)
{
  SwLevel *level = sw_level_new (run->grid);
  const SwSnake route = { run->route, run->route_length };
  SwRandom random = { 1 };

  for (int cell = 0; cell < sw_grid_size (&run->grid); cell++)
    if (sw_snake_find (route, (SwCell) cell) < 0)
      {
        const int roll = sw_random_below (&random, 100);

        if (roll < WALL_PERCENT)
          sw_level_set_tile (level, (SwCell) cell, SW_TILE_WALL);
        else if (roll < WALL_PERCENT + 3)
          sw_level_set_tile (level, (SwCell) cell,
                             level->n_apples < N_APPLES ? SW_TILE_APPLE : SW_TILE_SPIKE);
      }

  return level;
}

static gboolean
take_step (gpointer data)
{
  Run *run = data;
  SwSnake *snake = &run->scene.snake;

  for (int i = 0; i < snake->length; i++)
    run->snake[i] = run->route[(run->steps + snake->length - 1 - i) % run->route_length];

  sw_grid_direction (&run->grid, run->snake[1], run->snake[0], &snake->facing);
  sw_board_show_scene (run->board, &run->scene, SW_MOTION_GLIDE);
  run->steps++;
  return G_SOURCE_CONTINUE;
}

static void
count_frame (int *frames)
{
  (*frames)++;
}

static void
run_steps (Run *run, int count)
{
  const int end = run->steps + count;

  while (run->steps < end)
    g_main_context_iteration (NULL, TRUE);
}

static void
measure_case (SwBoard *board, const Case *test)
{
  g_autofree Run *run = new_run (board, test);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (board));
  g_autoptr (SwLevel) level = make_level (run);
  const gulong counter =
      g_signal_connect_swapped (clock, "paint", G_CALLBACK (count_frame), &run->frames);
  const guint stepper = g_timeout_add (STEP_MS, take_step, run);

  run->scene = sw_scene_for_state (level, NULL, SW_MOOD_NORMAL);
  run->scene.snake = (SwSnake){ run->snake, test->length };
  sw_board_set_level (board, level);
  gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (board))), TRUE);
  run_steps (run, WARM_UP_STEPS);
  run->frames = 0;

  const double start = sw_bench_cpu_ms ();

  run_steps (run, MEASURED_STEPS);

  const double each = (sw_bench_cpu_ms () - start) / run->frames;

  g_print ("%2d x %-2d  %-22s %5.2f ms a frame over %3d frames (target: under %g)%s\n", test->side,
           test->side, test->name, each, run->frames, test->target_ms,
           each < test->target_ms ? "" : "  MISSED");
  g_source_remove (stepper);
  g_signal_handler_disconnect (clock, counter);
}

static void
run_for (int duration_ms)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);

  g_timeout_add_once (duration_ms, (GSourceOnceFunc) g_main_loop_quit, loop);
  g_main_loop_run (loop);
}

/* As when a level opens or the window is resized: nothing can be kept from the frame before. */
static void
measure_first_frame (SwBoard *board, const Case *test)
{
  g_autofree Run *run = new_run (board, test);
  g_autoptr (SwLevel) level = make_level (run);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (board));
  const gulong counter =
      g_signal_connect_swapped (clock, "paint", G_CALLBACK (count_frame), &run->frames);
  const double start = sw_bench_cpu_ms ();

  sw_board_set_level (board, level);
  while (run->frames == 0)
    g_main_context_iteration (NULL, TRUE);

  g_print ("%2d x %-2d  %-22s %5.2f ms\n", test->side, test->side, "a new level",
           sw_bench_cpu_ms () - start);
  g_signal_handler_disconnect (clock, counter);
}

static void
measure_thumbnail (const Case *test)
{
  g_autofree Run *run = new_run (NULL, test);
  g_autoptr (SwLevel) level = make_level (run);
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, THUMBNAIL_SIZE, THUMBNAIL_SIZE);
  cairo_t *cr = cairo_create (image);
  const double start = sw_bench_cpu_ms ();

  for (int i = 0; i < N_THUMBNAILS; i++)
    sw_picture_paint (&(SwPicture){ level }, cr,
                      (cairo_rectangle_t){ 0, 0, THUMBNAIL_SIZE, THUMBNAIL_SIZE });

  g_print ("%2d x %-2d  %-22s %5.2f ms\n", test->side, test->side, "a thumbnail",
           (sw_bench_cpu_ms () - start) / N_THUMBNAILS);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
}

static void
measure_rest (SwBoard *board)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (board));
  int frames = 0;

  run_for (REST_MS);

  const gulong counter =
      g_signal_connect_swapped (clock, "paint", G_CALLBACK (count_frame), &frames);
  const double start = sw_bench_cpu_ms ();

  run_for (REST_MS);
  g_print ("at rest for %d ms: %d frames, %.2f ms of CPU (target: no frames)\n", REST_MS, frames,
           sw_bench_cpu_ms () - start);
  g_signal_handler_disconnect (clock, counter);
}

int
main (void)
{
  /* The game picks this renderer itself where there is no GPU. */
  g_setenv ("GSK_RENDERER", "cairo", TRUE);
  adw_init ();

  GtkWidget *window = adw_window_new ();
  GtkWidget *board = sw_board_new ();

  gtk_window_set_default_size (GTK_WINDOW (window), 1920, 1080);
  adw_window_set_content (ADW_WINDOW (window), board);
  gtk_window_present (GTK_WINDOW (window));
  sw_board_set_glide (SW_BOARD (board), STEP_MS, SW_EASING_LINEAR);
  run_for (REST_MS / 2);

  g_print ("A board of %d x %d pixels, a step every %d ms\n", gtk_widget_get_width (board),
           gtk_widget_get_height (board), STEP_MS);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    measure_case (SW_BOARD (board), &cases[i]);

  for (gsize i = 0; i < G_N_ELEMENTS (still_cases); i++)
    {
      measure_first_frame (SW_BOARD (board), &still_cases[i]);
      measure_thumbnail (&still_cases[i]);
    }

  /* GTK would otherwise take the focus ring away a few seconds into the rest. */
  gtk_window_set_focus_visible (GTK_WINDOW (window), FALSE);
  measure_rest (SW_BOARD (board));

  gtk_window_destroy (GTK_WINDOW (window));
  return 0;
}
