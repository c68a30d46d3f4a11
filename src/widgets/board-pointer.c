#include "widgets/board-pointer.h"

#include <stdlib.h>

enum
{
  SIGNAL_HOVERED,
  SIGNAL_PRESSED,
  SIGNAL_DRAGGED,
  SIGNAL_RELEASED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
hover (SwBoardPointer *self, SwCell cell)
{
  if (cell == self->hovered)
    return;

  self->hovered = cell;
  g_signal_emit (self->board, signals[SIGNAL_HOVERED], 0, (guint) cell);
}

static void
release (SwBoardPointer *self, SwCell cell)
{
  if (self->held == SW_NO_CELL)
    return;

  self->held = SW_NO_CELL;
  g_signal_emit (self->board, signals[SIGNAL_RELEASED], 0, (guint) cell);
}

/* Visits the cells on the straight line to `target`, one side at a time. A handler may end the
 * press on the way. */
static void
drag_to (SwBoardPointer *self, SwCell target)
{
  const SwGrid grid = sw_board_get_level (self->board)->grid;
  const int dx = sw_grid_x (&grid, target) - sw_grid_x (&grid, self->held);
  const int dy = sw_grid_y (&grid, target) - sw_grid_y (&grid, self->held);
  int across = 0;
  int down = 0;

  while (self->held != SW_NO_CELL && self->held != target)
    {
      /* Whichever border the line meets first. */
      const bool sideways = (2 * across + 1) * abs (dy) <= (2 * down + 1) * abs (dx);
      const SwDirection horizontal = dx > 0 ? SW_RIGHT : SW_LEFT;
      const SwDirection vertical = dy > 0 ? SW_DOWN : SW_UP;

      across += sideways;
      down += !sideways;
      self->held = sw_grid_neighbour (&grid, self->held, sideways ? horizontal : vertical);
      g_signal_emit (self->board, signals[SIGNAL_DRAGGED], 0, (guint) self->held);
    }
}

static void
on_motion (SwBoardPointer *self, double x, double y)
{
  hover (self, sw_board_get_cell_at (self->board, x, y));
}

static void
on_leave (SwBoardPointer *self)
{
  hover (self, SW_NO_CELL);
}

static void
on_drag_begin (SwBoardPointer *self, double x, double y)
{
  const guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (self->drag));

  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  self->held = sw_board_get_cell_at (self->board, x, y);
  if (self->held == SW_NO_CELL)
    return;

  /* Otherwise a scrolled window round the board would take a touch for itself. */
  gtk_gesture_set_state (self->drag, GTK_EVENT_SEQUENCE_CLAIMED);
  g_signal_emit (self->board, signals[SIGNAL_PRESSED], 0, (guint) self->held, button);
}

static graphene_point_t
get_drag_point (const SwBoardPointer *self, double dx, double dy)
{
  double x = 0;
  double y = 0;

  gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (self->drag), &x, &y);
  return GRAPHENE_POINT_INIT ((float) (x + dx), (float) (y + dy));
}

static void
on_drag_update (SwBoardPointer *self, double dx, double dy)
{
  if (self->held == SW_NO_CELL)
    return;

  /* A stroke that shoots past the edge still reaches the last cell on its way. */
  const int last = sw_grid_size (&sw_board_get_level (self->board)->grid) - 1;
  const graphene_point_t low = sw_board_get_cell_bounds (self->board, 0).origin;
  const graphene_point_t high = sw_board_get_cell_bounds (self->board, (SwCell) last).origin;
  const graphene_point_t point = get_drag_point (self, dx, dy);

  drag_to (self, sw_board_get_cell_at (self->board, CLAMP (point.x, low.x, high.x),
                                       CLAMP (point.y, low.y, high.y)));
}

static void
on_drag_end (SwBoardPointer *self, double dx, double dy)
{
  const graphene_point_t point = get_drag_point (self, dx, dy);

  on_drag_update (self, dx, dy);
  release (self, sw_board_get_cell_at (self->board, point.x, point.y));
}

static void
on_drag_cancel (SwBoardPointer *self)
{
  release (self, SW_NO_CELL);
}

static guint
new_signal (const char *name, GType board_type, guint n_arguments)
{
  GType arguments[] = { G_TYPE_UINT, G_TYPE_UINT };

  return g_signal_newv (name, board_type, G_SIGNAL_RUN_LAST, NULL, NULL, NULL, NULL, G_TYPE_NONE,
                        n_arguments, arguments);
}

void
sw_board_pointer_install_signals (GType board_type)
{
  signals[SIGNAL_HOVERED] = new_signal ("cell-hovered", board_type, 1);
  signals[SIGNAL_PRESSED] = new_signal ("cell-pressed", board_type, 2);
  signals[SIGNAL_DRAGGED] = new_signal ("cell-dragged", board_type, 1);
  signals[SIGNAL_RELEASED] = new_signal ("cell-released", board_type, 1);
}

void
sw_board_pointer_init (SwBoardPointer *self, SwBoard *board)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();

  *self = (SwBoardPointer){ board, gtk_gesture_drag_new (), SW_NO_CELL, SW_NO_CELL };

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (GTK_WIDGET (board), motion);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (self->drag), 0);
  g_signal_connect_swapped (self->drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (self->drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (self->drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (self->drag, "cancel", G_CALLBACK (on_drag_cancel), self);
  gtk_widget_add_controller (GTK_WIDGET (board), GTK_EVENT_CONTROLLER (self->drag));
}

void
sw_board_pointer_reset (SwBoardPointer *self)
{
  release (self, SW_NO_CELL);
  hover (self, SW_NO_CELL);
}
