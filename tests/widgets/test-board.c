/* The board in a real window, with a real pointer. */
#include <adwaita.h>

#include "support/maps.h"
#include "support/pixels.h"
#include "widgets/board.h"

#define WIDTH 600
#define HEIGHT 400
#define TIMEOUT (30 * G_TIME_SPAN_SECOND)

/* With 7 x 3 cells, the documented rule gives this layout. */
#define MAP ">S....A/..#..../......."
#define CELL 75
#define LEFT 37
#define TOP 87

#define WAIT_UNTIL(condition)                                                                      \
  for (const gint64 end = g_get_monotonic_time () + TIMEOUT; !(condition); spin_once ())           \
  g_assert_cmpint (g_get_monotonic_time (), <, end)

typedef struct
{
  GtkWindow *window;
  SwBoard *board;
  SwLevel *level;
  SwState state;
  GString *events;
  guint hovered;
} Fixture;

static void
spin_once (void)
{
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (1000);
}

static void
on_hovered (Fixture *f, guint cell)
{
  f->hovered = cell;
}

static void
on_pressed (Fixture *f, guint cell, guint button)
{
  g_string_append_printf (f->events, "press %u with %u,", cell, button);
}

static void
on_dragged (Fixture *f, guint cell)
{
  g_string_append_printf (f->events, " %u", cell);
}

static void
on_released (Fixture *f, guint cell)
{
  g_string_append_printf (f->events, " release %d.", cell == SW_NO_CELL ? -1 : (int) cell);
}

static void
wait_for_frame (Fixture *f)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (f->board));
  const gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gtk_widget_queue_draw (GTK_WIDGET (f->board));
  WAIT_UNTIL (gdk_frame_clock_get_frame_counter (clock) > frame);
}

static void
set_up (Fixture *f, gconstpointer unused)
{
  f->window = GTK_WINDOW (gtk_window_new ());
  f->board = SW_BOARD (sw_board_new ());
  f->level = sw_test_level_from_map (MAP);
  f->events = g_string_new (NULL);
  f->hovered = SW_NO_CELL;
  sw_rules_start (f->level, &f->state);
  sw_board_set_level (f->board, f->level);

  g_object_add_weak_pointer (G_OBJECT (f->board), (gpointer *) &f->board);
  g_signal_connect_swapped (f->board, "cell-hovered", G_CALLBACK (on_hovered), f);
  g_signal_connect_swapped (f->board, "cell-pressed", G_CALLBACK (on_pressed), f);
  g_signal_connect_swapped (f->board, "cell-dragged", G_CALLBACK (on_dragged), f);
  g_signal_connect_swapped (f->board, "cell-released", G_CALLBACK (on_released), f);

  gtk_window_set_decorated (f->window, FALSE);
  gtk_window_set_default_size (f->window, WIDTH, HEIGHT);
  gtk_window_set_child (f->window, GTK_WIDGET (f->board));
  gtk_window_present (f->window);
  WAIT_UNTIL (gtk_widget_get_width (GTK_WIDGET (f->board)) == WIDTH);
  wait_for_frame (f);
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  gtk_window_destroy (f->window);
  WAIT_UNTIL (f->board == NULL);
  sw_level_unref (f->level);
  g_string_free (f->events, TRUE);
}

static void
step (Fixture *f, SwDirection move)
{
  g_assert_true (sw_outcome_is_step (sw_rules_step (f->level, &f->state, move, &f->state)));
  sw_board_show_state (f->board, &f->state, SW_STATUS_PLAYING, SW_MOTION_GLIDE);
}

/* What the board last drew, as a screen of that scale shows it. */
static SwTestImage *
capture (Fixture *f, int scale)
{
  wait_for_frame (f);

  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (GTK_WIDGET (f->board));
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  SwTestImage *image = sw_test_image_new (WIDTH, HEIGHT, scale);
  g_autoptr (SwTestContext) cr = cairo_create (image);

  gdk_paintable_snapshot (paintable, snapshot, WIDTH, HEIGHT);

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);

  gsk_render_node_draw (node, cr);
  return image;
}

/* The window is at the screen's corner, because there is no window manager. */
static void
point (int y, int x, const char *then)
{
  g_autofree char *command = g_strdup_printf (
      "xdotool mousemove %d %d %s", LEFT + x * CELL + CELL / 2, TOP + y * CELL + CELL / 2, then);
  int status = 0;

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

static void
test_layout (Fixture *f, gconstpointer unused)
{
  g_autoptr (SwLevel) row = sw_test_level_from_map ("S.A");
  const graphene_rect_t bounds = sw_board_get_cell_bounds (f->board, 9);

  g_assert_true (
      graphene_rect_equal (&bounds, &GRAPHENE_RECT_INIT (LEFT + 2 * CELL, TOP + CELL, CELL, CELL)));
  g_assert_cmpint (sw_board_get_cell_at (f->board, LEFT, TOP), ==, 0);
  g_assert_cmpint (sw_board_get_cell_at (f->board, LEFT - 0.5, TOP), ==, SW_NO_CELL);
  g_assert_cmpint (sw_board_get_cell_at (f->board, LEFT + 7 * CELL - 0.5, TOP), ==, 6);
  g_assert_cmpint (sw_board_get_cell_at (f->board, LEFT + 7 * CELL, TOP), ==, SW_NO_CELL);

  sw_board_set_level (f->board, row);
  g_assert_cmpfloat (sw_board_get_cell_bounds (f->board, 0).size.width, ==, SW_BOARD_MAX_CELL_SIZE);
  sw_board_set_level (f->board, NULL);
  g_assert_cmpint (sw_board_get_cell_at (f->board, LEFT, TOP), ==, SW_NO_CELL);
}

static void
test_left_stays_left (Fixture *f, gconstpointer unused)
{
  g_autoptr (SwTestImage) before = capture (f, 1);

  gtk_widget_set_direction (GTK_WIDGET (f->board), GTK_TEXT_DIR_RTL);

  g_autoptr (SwTestImage) after = capture (f, 1);

  g_assert_cmpint (sw_test_image_count_differences (before, after, 0), ==, 0);
  g_assert_cmpint (sw_board_get_cell_at (f->board, LEFT, TOP), ==, 0);
}

/* Enlarged pixels would blend where two squares meet, and a seam would let the window through. */
static void
test_sharp_at_scale_2 (Fixture *f, gconstpointer unused)
{
  g_autoptr (SwTestImage) image = capture (f, 2);
  const SwPalette *palette = sw_board_get_desktop_palette ();

  for (int x = 0; x < 2 * 7 * CELL; x++)
    g_assert_true (sw_test_image_has_color (image, 2 * LEFT + x, 2 * TOP + 5 * CELL,
                                            palette->ground[x / (2 * CELL) % 2]));
}

static void
test_follows_the_dark_style (Fixture *f, gconstpointer unused)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  adw_style_manager_set_color_scheme (style, ADW_COLOR_SCHEME_FORCE_DARK);

  g_autoptr (SwTestImage) image = capture (f, 1);

  g_assert_true (sw_test_image_has_color (image, LEFT + CELL / 2, TOP + 5 * CELL / 2,
                                          sw_palette_get (true, false)->ground[0]));
  adw_style_manager_set_color_scheme (style, ADW_COLOR_SCHEME_DEFAULT);
}

static void
test_moves_at_once_and_then_rests (Fixture *f, gconstpointer unused)
{
  g_autoptr (SwTestImage) before = capture (f, 1);

  g_assert_false (sw_board_is_animating (f->board));
  step (f, SW_RIGHT);
  g_assert_true (sw_board_is_animating (f->board));

  g_autoptr (SwTestImage) after = capture (f, 1);

  g_assert_cmpint (sw_test_image_count_differences (before, after, 32), >, 500);
  WAIT_UNTIL (!sw_board_is_animating (f->board));
}

static void
test_follows_the_animation_setting (Fixture *f, gconstpointer unused)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  step (f, SW_RIGHT);
  g_assert_false (sw_board_is_animating (f->board));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
}

static void
start_animations (Fixture *f)
{
  sw_board_set_glide (f->board, 60000, SW_EASING_LINEAR);
  step (f, SW_RIGHT);
  sw_board_show_state (f->board, &f->state, SW_STATUS_WON, SW_MOTION_GLIDE);
  sw_board_bump (f->board, SW_UP, SW_OUTCOME_HIT_EDGE);
  sw_board_set_marks (f->board, 0, &(SwMark){ SW_MARK_OUTLINE, .cell = 20 }, 1);
  wait_for_frame (f);
  g_assert_true (sw_board_is_animating (f->board));
}

/* Warnings are fatal, and the fixture proves that the board is freed. */
static void
test_interrupted_in_mid_animation (Fixture *f, gconstpointer unused)
{
  g_autoptr (SwLevel) small = sw_test_level_from_map ("SA");

  start_animations (f);
  sw_board_set_level (f->board, small);
  g_assert_false (sw_board_is_animating (f->board));
  wait_for_frame (f);

  sw_board_set_level (f->board, f->level);
  start_animations (f);
  gtk_widget_set_visible (GTK_WIDGET (f->board), FALSE);
  g_assert_false (sw_board_is_animating (f->board));

  gtk_widget_set_visible (GTK_WIDGET (f->board), TRUE);
  start_animations (f);
}

static void
test_hover (Fixture *f, gconstpointer unused)
{
  point (1, 3, "");
  WAIT_UNTIL (f->hovered == 10);
  point (-1, 3, "");
  WAIT_UNTIL (f->hovered == SW_NO_CELL);
  point (2, 6, "");
  WAIT_UNTIL (f->hovered == 20);
  point (2, 9, "");
  WAIT_UNTIL (f->hovered == SW_NO_CELL);
}

static void
expect_events (Fixture *f, const char *expected)
{
  WAIT_UNTIL (g_str_has_suffix (f->events->str, "."));
  g_assert_cmpstr (f->events->str, ==, expected);
  g_string_truncate (f->events, 0);
}

static void
test_fast_drag_skips_no_cell (Fixture *f, gconstpointer unused)
{
  point (0, 0, "mousedown 1");
  point (2, 4, "mouseup 1");
  expect_events (f, "press 0 with 1, 1 8 9 10 17 18 release 18.");

  point (1, 4, "mousedown 3");
  point (1, 9, "mouseup 3");
  expect_events (f, "press 11 with 3, 12 13 release -1.");
}

static void
test_resize_ends_a_drag (Fixture *f, gconstpointer unused)
{
  g_autoptr (SwLevel) small = sw_test_level_from_map ("SA");

  point (2, 5, "mousedown 1");
  WAIT_UNTIL (f->events->len > 0);
  sw_board_set_level (f->board, f->level);
  point (2, 6, "");
  WAIT_UNTIL (g_str_has_suffix (f->events->str, " 20"));
  sw_board_set_level (f->board, small);
  point (1, 2, "mouseup 1");
  point (1, 4, "");
  WAIT_UNTIL (f->hovered == 1);
  expect_events (f, "press 19 with 1, 20 release -1.");
}

static void
test_builder (void)
{
  g_type_ensure (SW_TYPE_BOARD);

  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_string ("<interface><object class='SwBoard' id='board'>"
                                   "<property name='numbered'>true</property></object></interface>",
                                   -1);
  SwBoard *board = SW_BOARD (gtk_builder_get_object (builder, "board"));

  g_assert_true (sw_board_get_numbered (board));
  g_assert_true (gtk_widget_get_focusable (GTK_WIDGET (board)));
  gtk_test_accessible_assert_role (board, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_setenv ("GSK_RENDERER", "cairo", TRUE);
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();

  add ("/board/layout", test_layout);
  add ("/board/left-stays-left", test_left_stays_left);
  add ("/board/sharp-at-scale-2", test_sharp_at_scale_2);
  add ("/board/follows-the-dark-style", test_follows_the_dark_style);
  add ("/board/moves-at-once-and-then-rests", test_moves_at_once_and_then_rests);
  add ("/board/follows-the-animation-setting", test_follows_the_animation_setting);
  add ("/board/interrupted-in-mid-animation", test_interrupted_in_mid_animation);
  add ("/board/hover", test_hover);
  add ("/board/fast-drag-skips-no-cell", test_fast_drag_skips_no_cell);
  add ("/board/resize-ends-a-drag", test_resize_ends_a_drag);
  g_test_add_func ("/board/builder", test_builder);
  return g_test_run ();
}
