/* The time from an edit to its verdict, through the editor's own models: the pen, the draft and its
 * file, and the judge with its worker. Each board is edited at random, as an author would. Then
 * what an edit, and a frame of a drag, cost the main thread of the real window, with each tab on
 * show. With the argument "window" it measures only those, for a profiler. */
#include "app/page.h"
#include "bench/timing.h"
#include "bench/window.h"
#include "model/editor/drafts.h"
#include "model/editor/judge.h"
#include "model/editor/pen.h"
#include "support/random-levels.h"

#include <stdlib.h>

#define N_BOARDS 30
#define EDITS_PER_BOARD 10
#define EDITS_IN_THE_WINDOW 15
#define FRAMES_OF_DRAGS 120
#define CELLS_PER_DRAG 6
#define SETTLE_MS 250
#define FRAME_MS 16.7

/* A search is left after this long, and counted as having taken it. */
#define PATIENCE_MS 1000

typedef struct
{
  int side;
  int n_apples;
  int length;
  int wall_percent;
} Shape;

static const Shape SHAPES[] = {
  { 6, 4, 5, 12 }, { 8, 6, 6, 15 }, { 12, 12, 3, 5 }, { 12, 12, 8, 15 }, { 64, 12, 8, 10 },
};

static bool window_only;

static void
print_times (const char *name, double *times, int count)
{
  int n_within = 0;

  qsort (times, (gsize) count, sizeof *times, sw_bench_compare_times);
  while (n_within < count && times[n_within] <= FRAME_MS)
    n_within++;

  g_print ("  %-19s median %7.2f   95%% %7.2f   worst %7.2f ms   %3d of %d within a frame\n", name,
           times[count / 2], times[count * 95 / 100], times[count - 1], n_within, count);
}

static void
on_edited (SwDraft *draft, SwJudge *judge)
{
  sw_judge_set_level (judge, sw_draft_get_level (draft), NULL, -1);
}

/* Never on the snake or an apple, so that each click changes the board and keeps its apples. */
static SwCell
pick_cell (const SwLevel *level, SwRandom *random)
{
  for (;;)
    {
      const SwCell cell = (SwCell) sw_random_below (random, sw_grid_size (&level->grid));

      if (level->tiles[cell] != SW_TILE_APPLE
          && sw_snake_find (sw_level_get_snake (level), cell) < 0)
        return cell;
    }
}

static void
note_timeout (gpointer source)
{
  *(guint *) source = 0;
}

/* Writes the time on the main thread, and the time until the verdict. */
static void
time_edit (SwDraft *draft, SwJudge *judge, SwCell cell, double *blocked, double *verdict)
{
  g_autoptr (SwDraftPen) pen = sw_draft_pen_new (draft);
  guint timeout = g_timeout_add_once (PATIENCE_MS, note_timeout, &timeout);
  const double start = sw_bench_wall_ms ();

  sw_draft_pen_press (pen, SW_TOOL_WALL, cell);
  sw_draft_pen_release (pen);
  *blocked = sw_bench_wall_ms () - start;

  while (sw_judge_get_phase (judge) == SW_JUDGE_SOLVING && timeout != 0)
    g_main_context_iteration (NULL, TRUE);

  *verdict = sw_bench_wall_ms () - start;
  g_clear_handle_id (&timeout, g_source_remove);
}

static SwDraft *
new_winnable_draft (Shape shape, SwRandom *random)
{
  for (;;)
    {
      g_autoptr (SwLevel) level = sw_level_new ((SwGrid){ shape.side, shape.side });

      sw_test_scatter_obstacles (level, random, shape.wall_percent);
      sw_test_scatter_snake (level, random, shape.length);
      sw_test_scatter_apples (level, random, shape.n_apples);

      g_autoptr (SwSolution) solution =
          sw_solve_level (level, &(SwSolverLimits){ .max_seconds = 1 });

      if (solution->verdict != SW_VERDICT_UNSOLVABLE)
        return sw_draft_new (level);
    }
}

/* Each edit is undone again, so that every level that is timed is one edit from a winnable one. */
static void
run_shape (SwDrafts *drafts, Shape shape)
{
  SwRandom random = { 6 };
  double blocked[N_BOARDS * EDITS_PER_BOARD];
  double verdicts[N_BOARDS * EDITS_PER_BOARD];
  int count = 0;

  for (int board = 0; board < N_BOARDS; board++)
    {
      g_autoptr (SwJudge) judge = sw_judge_new ();
      g_autoptr (SwDraft) draft = new_winnable_draft (shape, &random);

      sw_drafts_keep (drafts, draft);
      g_signal_connect (draft, "changed", G_CALLBACK (on_edited), judge);
      for (int edit = 0; edit < EDITS_PER_BOARD; edit++, count++)
        {
          time_edit (draft, judge, pick_cell (sw_draft_get_level (draft), &random), &blocked[count],
                     &verdicts[count]);
          sw_draft_undo (draft);
        }

      sw_drafts_discard (drafts, draft);
    }

  g_print ("%d x %d, %d apples, length up to %d, %d%% walls\n", shape.side, shape.side,
           shape.n_apples, shape.length, shape.wall_percent);
  print_times ("on the main thread", blocked, count);
  print_times ("edit to verdict", verdicts, count);
}

/* With the verdict, the checks and every frame that follow it. */
static double
time_edit_in_window (GtkWindow *window, SwDraft *draft, SwCell cell)
{
  g_autoptr (SwDraftPen) pen = sw_draft_pen_new (draft);
  const double start = sw_bench_thread_ms ();

  sw_draft_pen_press (pen, SW_TOOL_WALL, cell);
  sw_draft_pen_release (pen);
  sw_bench_wait_for_frame (window);
  sw_bench_idle_for (SETTLE_MS);
  return sw_bench_thread_ms () - start;
}

/* A wall on each frame, which is faster than a hand. Each drag is undone. */
static void
time_drags (GtkWindow *window, SwDraft *draft, SwRandom *random)
{
  g_autoptr (SwDraftPen) pen = sw_draft_pen_new (draft);
  double times[FRAMES_OF_DRAGS];

  for (int frame = 0; frame < FRAMES_OF_DRAGS; frame++)
    {
      const SwCell cell = pick_cell (sw_draft_get_level (draft), random);
      const double start = sw_bench_thread_ms ();

      if (sw_draft_pen_is_down (pen))
        sw_draft_pen_drag (pen, cell);
      else
        sw_draft_pen_press (pen, SW_TOOL_WALL, cell);
      sw_bench_wait_for_frame (window);
      times[frame] = sw_bench_thread_ms () - start;

      if ((frame + 1) % CELLS_PER_DRAG == 0)
        {
          sw_draft_pen_release (pen);
          sw_draft_undo (draft);
          sw_bench_wait_for_frame (window);
        }
    }

  print_times ("  a frame of a drag", times, FRAMES_OF_DRAGS);
}

static void
run_shape_in_window (GtkWindow *window, Shape shape)
{
  static const char *const TABS[] = { "checks", "level", "json" };
  SwRandom random = { 6 };
  g_autoptr (SwDraft) draft = new_winnable_draft (shape, &random);

  g_print ("%d x %d, %d apples: the window's main thread for an edit, by tab\n", shape.side,
           shape.side, shape.n_apples);
  sw_navigator_push (window, "editor", draft);

  GtkWidget *board = gtk_window_get_focus (window);

  for (gsize tab = 0; tab < G_N_ELEMENTS (TABS); tab++)
    {
      double times[EDITS_IN_THE_WINDOW];

      /* A click on the board takes the focus, and so stops a field's caret from blinking. */
      gtk_widget_activate_action (board, "editor.view", "s", TABS[tab]);
      gtk_widget_grab_focus (board);
      sw_bench_idle_for (SETTLE_MS);
      for (int edit = 0; edit < EDITS_IN_THE_WINDOW; edit++)
        times[edit] =
            time_edit_in_window (window, draft, pick_cell (sw_draft_get_level (draft), &random));

      print_times (TABS[tab], times, EDITS_IN_THE_WINDOW);
      while (sw_draft_can_undo (draft))
        sw_draft_undo (draft);
      time_drags (window, draft, &random);
    }

  sw_navigator_pop (window);
}

static void
run_all (GtkWindow *window)
{
  SwServices *services = sw_page_get_services (sw_bench_find_widget (window, SW_TYPE_PAGE));

  g_print ("Target: the verdict within a frame (%.1f ms) up to 12 x 12 with 12 apples\n", FRAME_MS);
  for (gsize i = 0; i < G_N_ELEMENTS (SHAPES) && !window_only; i++)
    run_shape (sw_services_get (services, SW_TYPE_DRAFTS), SHAPES[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (SHAPES); i += 2)
    run_shape_in_window (window, SHAPES[i]);
}

int
main (int argc, char **argv)
{
  window_only = argc > 1 && g_str_equal (argv[1], "window");
  return sw_bench_run_game (run_all);
}
