#include "core/random.h"
#include "widgets/card-grid.h"

#define CELL_WIDTH 100
#define CELL_HEIGHT 40
#define COLUMNS 3
#define ROWS_IN_VIEW 5

typedef struct
{
  GtkWindow *window;
  SwCardGrid *view;
  int count;
  int edition; /* of the cells' contents */
  int n_bound;
} Fixture;

static int
get_content (const Fixture *fixture, int index)
{
  return index + fixture->edition * 100000;
}

static int
read_cell (GtkWidget *cell)
{
  return GPOINTER_TO_INT (g_object_get_data (G_OBJECT (cell), "content"));
}

static GtkWidget *
make_cell (gpointer data)
{
  return g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", CELL_WIDTH, "content-height",
                       CELL_HEIGHT, "focusable", TRUE, NULL);
}

static void
bind_cell (gpointer data, GtkWidget *cell, int index)
{
  Fixture *fixture = data;

  g_assert_cmpint (index, >=, 0);
  g_assert_cmpint (index, <, fixture->count);
  g_object_set_data (G_OBJECT (cell), "content", GINT_TO_POINTER (get_content (fixture, index)));
  fixture->n_bound++;
}

static void
settle (Fixture *fixture)
{
  gtk_test_widget_wait_for_draw (GTK_WIDGET (fixture->window));
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->view = g_object_new (SW_TYPE_CARD_GRID, NULL);
  fixture->window =
      g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", COLUMNS * CELL_WIDTH,
                    "default-height", ROWS_IN_VIEW * CELL_HEIGHT, "child",
                    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", fixture->view, NULL), NULL);
  fixture->count = 10000;
  sw_card_grid_set_source (fixture->view, (SwCardSource){ make_cell, bind_cell, fixture });
  sw_card_grid_set_max_columns (fixture->view, 4);
  sw_card_grid_set_count (fixture->view, fixture->count);
  gtk_window_present (fixture->window);
  settle (fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  gtk_window_destroy (fixture->window);
}

/* Each place in view has the cell that belongs there, and `index` is one of them. */
static void
assert_shows (Fixture *fixture, int index)
{
  GtkWidget *view = GTK_WIDGET (fixture->view);
  const int offset =
      (int) gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view)));
  g_autoptr (GListModel) children = gtk_widget_observe_children (view);
  const int top = index / COLUMNS * CELL_HEIGHT - offset;
  const int most_children = COLUMNS * (ROWS_IN_VIEW + 4);

  g_assert_cmpint (g_list_model_get_n_items (children), <=, most_children);
  g_assert_cmpint (top, >=, 0);
  g_assert_cmpint (top + CELL_HEIGHT, <=, gtk_widget_get_height (view));

  for (int place = 0; place < ROWS_IN_VIEW * COLUMNS; place++)
    {
      const int y = place / COLUMNS * CELL_HEIGHT + 1;
      const int expected = (y + offset) / CELL_HEIGHT * COLUMNS + place % COLUMNS;
      GtkWidget *cell = gtk_widget_pick (view, place % COLUMNS * CELL_WIDTH + 1, y, 0);

      if (expected < fixture->count)
        g_assert_cmpint (read_cell (cell), ==, get_content (fixture, expected));
      else
        g_assert_true (cell == view);
    }
}

static void
test_shows_the_right_cells (Fixture *fixture, gconstpointer data)
{
  SwRandom random = { 1 };

  for (int i = 0; i < 40; i++)
    {
      if (i % 3 == 0)
        {
          fixture->count = sw_random_between (&random, 1, 60);
          fixture->edition++;
          sw_card_grid_set_count (fixture->view, fixture->count);
        }

      const int index = sw_random_below (&random, fixture->count);

      sw_card_grid_set_cursor (fixture->view, index);
      settle (fixture);
      assert_shows (fixture, index);
    }
}

static void
test_scrolling_binds_only_new_cells (Fixture *fixture, gconstpointer data)
{
  sw_card_grid_set_cursor (fixture->view, 5000);
  settle (fixture);
  assert_shows (fixture, 5000);

  fixture->n_bound = 0;
  sw_card_grid_set_cursor (fixture->view, 5000 + COLUMNS);
  settle (fixture);
  g_assert_cmpint (fixture->n_bound, ==, COLUMNS);
}

static void
test_focus_comes_in_at_the_cursor_and_leaves (Fixture *fixture, gconstpointer data)
{
  GtkWidget *view = GTK_WIDGET (fixture->view);

  gtk_window_set_focus (fixture->window, NULL);
  sw_card_grid_set_cursor (fixture->view, 700);
  settle (fixture);
  g_assert_true (gtk_widget_child_focus (view, GTK_DIR_TAB_FORWARD));
  g_assert_cmpint (read_cell (gtk_window_get_focus (fixture->window)), ==, 700);
  g_assert_false (gtk_widget_child_focus (view, GTK_DIR_TAB_FORWARD));
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  g_test_add ("/card-grid/shows-the-right-cells", Fixture, NULL, set_up, test_shows_the_right_cells,
              tear_down);
  g_test_add ("/card-grid/scrolling-binds-only-new-cells", Fixture, NULL, set_up,
              test_scrolling_binds_only_new_cells, tear_down);
  g_test_add ("/card-grid/focus", Fixture, NULL, set_up,
              test_focus_comes_in_at_the_cursor_and_leaves, tear_down);
  return g_test_run ();
}
