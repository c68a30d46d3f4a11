#include "widgets/steering.h"

#include "core/route.h"
#include "widgets/parking.h"

#include <adwaita.h>

#define WALK_STEP_MS 60
#define LONGEST_WALK_MS 900

struct _SwSteering
{
  GObject parent_instance;

  SwBoard *board;
  int layer;

  bool active;
  SwState state;
  int limit;

  SwParking parking;
  SwCell hovered;
  SwCell pressed; /* a far cell, until the button is released */
  bool dragging;

  char *walk; /* NULL unless one is under way */
  int walked;
  guint walk_source;
};

G_DEFINE_FINAL_TYPE (SwSteering, sw_steering, G_TYPE_OBJECT)

static guint move_signal;

static void
stop_walk (SwSteering *self)
{
  g_clear_handle_id (&self->walk_source, g_source_remove);
  g_clear_pointer (&self->walk, g_free);
}

static void
sw_steering_dispose (GObject *object)
{
  SwSteering *self = SW_STEERING (object);

  stop_walk (self);
  g_clear_object (&self->board);

  G_OBJECT_CLASS (sw_steering_parent_class)->dispose (object);
}

static void
sw_steering_class_init (SwSteeringClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_steering_dispose;

  move_signal = g_signal_new ("move", SW_TYPE_STEERING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
}

static void
sw_steering_init (SwSteering *self)
{
  self->hovered = self->pressed = SW_NO_CELL;
}

static const SwGrid *
get_grid (SwSteering *self)
{
  return &sw_board_get_level (self->board)->grid;
}

static bool
is_beside_head (SwSteering *self, SwCell cell, SwDirection *direction)
{
  return self->active && sw_grid_direction (get_grid (self), self->state.snake[0], cell, direction);
}

/* A click beside the head is always that one move, so no longer way is offered for such a cell. */
static char *
find_way (SwSteering *self, SwCell cell)
{
  if (!self->active || cell >= sw_grid_size (get_grid (self)))
    return NULL;

  g_autofree char *way = sw_route_find (sw_board_get_level (self->board), &self->state, cell);

  if (way != NULL && way[1] != '\0' && is_beside_head (self, cell, NULL))
    return NULL;

  return g_steal_pointer (&way);
}

static void
update_preview (SwSteering *self)
{
  g_autofree char *way =
      self->walk == NULL && !self->dragging ? find_way (self, self->hovered) : NULL;

  if (way == NULL)
    {
      sw_board_set_marks (self->board, self->layer, NULL, 0);
      return;
    }

  const int cost = (int) strlen (way);
  const bool overruns = self->limit != SW_NO_LIMIT && self->state.steps + cost > self->limit;
  const SwTone tone = overruns ? SW_TONE_BAD : SW_TONE_NEUTRAL;
  g_autofree char *label = g_strdup_printf (overruns ? "+%d!" : "+%d", cost);
  g_autofree SwCell *cells = g_new (SwCell, (gsize) cost + 1);
  const SwMark marks[] = {
    { SW_MARK_PATH, tone, .cells = cells,
      .n_cells = sw_route_trace (get_grid (self), self->state.snake[0], way, cells) },
    { SW_MARK_LABEL, tone, .cell = self->hovered, .badge = true, .text = label },
  };

  sw_board_set_marks (self->board, self->layer, marks, G_N_ELEMENTS (marks));
}

static void
walk_one_step (SwSteering *self)
{
  const SwGesture gesture = self->walked == 0 ? SW_GESTURE_BEGINS : SW_GESTURE_CONTINUES;
  const SwDirection direction = sw_direction_of_move (self->walk[self->walked++]);

  if (self->walk[self->walked] == '\0')
    stop_walk (self);

  g_signal_emit (self, move_signal, 0, direction, gesture);
}

void
sw_steering_finish_walk (SwSteering *self)
{
  while (self->walk != NULL)
    walk_one_step (self);
}

static gboolean
on_walk_tick (gpointer self)
{
  walk_one_step (self);
  return G_SOURCE_CONTINUE;
}

static void
start_walk (SwSteering *self, SwCell target)
{
  sw_steering_finish_walk (self);
  self->walk = find_way (self, target);
  self->walked = 0;
  if (self->walk == NULL)
    return;

  if (!adw_get_enable_animations (GTK_WIDGET (self->board)))
    {
      sw_steering_finish_walk (self);
      return;
    }

  const guint interval = CLAMP (LONGEST_WALK_MS / strlen (self->walk), 1, WALK_STEP_MS);

  self->walk_source = g_timeout_add (interval, on_walk_tick, self);
  walk_one_step (self);
}

static void
on_hovered (SwSteering *self, guint cell)
{
  self->hovered =
      sw_parking_holds (&self->parking, GTK_WIDGET (self->board)) ? SW_NO_CELL : (SwCell) cell;
  update_preview (self);
}

static void
on_pressed (SwSteering *self, guint cell, guint button)
{
  SwDirection direction;

  sw_steering_finish_walk (self);
  if (!self->active || button != GDK_BUTTON_PRIMARY
      || sw_parking_is_second_click (&self->parking, GTK_WIDGET (self->board)))
    return;

  if (cell == self->state.snake[0])
    self->dragging = true;
  else if (is_beside_head (self, (SwCell) cell, &direction))
    {
      self->dragging = true;
      g_signal_emit (self, move_signal, 0, direction, SW_GESTURE_BEGINS);
    }
  else
    self->pressed = (SwCell) cell;
}

/* A hand that wavers back over the neck has asked for nothing. */
static void
on_dragged (SwSteering *self, guint cell)
{
  SwDirection direction;

  if (self->dragging && is_beside_head (self, (SwCell) cell, &direction)
      && direction != sw_direction_opposite (self->state.facing))
    g_signal_emit (self, move_signal, 0, direction, SW_GESTURE_BEGINS);
}

static void
on_released (SwSteering *self, guint cell)
{
  const bool clicked = cell != SW_NO_CELL && cell == self->pressed;

  self->dragging = false;
  self->pressed = SW_NO_CELL;
  if (clicked)
    start_walk (self, (SwCell) cell);
}

SwSteering *
sw_steering_new (SwBoard *board, int layer)
{
  SwSteering *self = g_object_new (SW_TYPE_STEERING, NULL);

  self->board = g_object_ref (board);
  self->layer = layer;
  g_signal_connect_object (board, "cell-hovered", G_CALLBACK (on_hovered), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "cell-pressed", G_CALLBACK (on_pressed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "cell-dragged", G_CALLBACK (on_dragged), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "cell-released", G_CALLBACK (on_released), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
sw_steering_set_position (SwSteering *self, const SwState *state, int limit)
{
  /* A pointer that was left on the board must not go on drawing ways for a player at the keys. */
  if (state == NULL || !self->active || !sw_state_equal (state, &self->state))
    self->hovered = SW_NO_CELL;

  /* The board has just taken the place of a card or a page. */
  if (state != NULL && !self->active)
    sw_parking_begin (&self->parking, GTK_WIDGET (self->board));

  self->active = state != NULL;
  self->limit = limit;
  if (state != NULL)
    self->state = *state;
  else
    {
      stop_walk (self);
      self->dragging = false;
    }

  update_preview (self);
}
