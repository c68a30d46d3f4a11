#include "widgets/card-grid.h"

#include "widgets/focus.h"
#include "widgets/tile-box.h"

#include <stdbool.h>

/* Rows beyond each edge, so that their pictures are ready when they come into view. */
#define SPARE_ROWS 1

struct _SwCardGrid
{
  GtkWidget parent_instance;

  SwCardPool *cards;
  int count;
  int cursor;
  bool reveals_cursor; /* until the next allocation */

  int max_columns; /* or 0 */
  int columns;
  int row_height;
  bool has_layout;               /* both were taken from a card */
  GtkAdjustment *adjustments[2]; /* by orientation */
};

G_DEFINE_FINAL_TYPE_WITH_CODE (SwCardGrid, sw_card_grid, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static int
measure_card (GtkWidget *card, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (card, orientation, for_size, &minimum, NULL, NULL, NULL);
  return MAX (minimum, 1);
}

static void
sw_card_grid_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  SwCardGrid *self = SW_CARD_GRID (widget);

  if (self->count > 0)
    *minimum = *natural =
        measure_card (sw_card_pool_ensure (self->cards, self->cursor), orientation, -1);
}

static void refresh (SwCardGrid *self);

/* Returns the offset of the view. */
static int
configure_scrolling (SwCardGrid *self, int height)
{
  GtkAdjustment *adjustment = self->adjustments[GTK_ORIENTATION_VERTICAL];
  const int rows = (self->count + self->columns - 1) / self->columns;
  const int top = self->cursor / self->columns * self->row_height;
  double offset = gtk_adjustment_get_value (adjustment);

  if (self->reveals_cursor)
    offset = MIN (MAX (offset, top + self->row_height - height), top);

  g_signal_handlers_block_by_func (adjustment, refresh, self);
  gtk_adjustment_configure (adjustment, offset, 0, MAX (rows * self->row_height, height),
                            self->row_height / 2.0, height, height);
  g_signal_handlers_unblock_by_func (adjustment, refresh, self);
  return (int) gtk_adjustment_get_value (adjustment);
}

/* Binds the cards that the view needs, and returns its offset. */
static int
fill (SwCardGrid *self, int height)
{
  const int offset = configure_scrolling (self, height);
  const int first_row = MAX (offset / self->row_height - SPARE_ROWS, 0);
  const int end_row = (offset + height) / self->row_height + 1 + SPARE_ROWS;

  sw_card_pool_keep_range (self->cards, first_row * self->columns,
                           MIN (end_row * self->columns, self->count), self->cursor);
  return offset;
}

/* A card that is made or bound asks for a new size, which GTK cannot take while it lays out only a
 * part of the window. So layout is left with nothing to bind, unless the grid's size changes. */
static void
refresh (SwCardGrid *self)
{
  if (self->has_layout)
    fill (self, gtk_widget_get_height (GTK_WIDGET (self)));
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
place_card (SwCardGrid *self, GtkWidget *card, int width, int offset)
{
  const int position = sw_card_pool_get_position (self->cards, card);

  if (position < 0)
    return;

  /* A title in a script with taller letters makes its card a little higher. */
  const GtkAllocation cell = {
    position % self->columns * width / self->columns,
    position / self->columns * self->row_height - offset,
    MAX (width / self->columns, measure_card (card, GTK_ORIENTATION_HORIZONTAL, -1)),
    MAX (self->row_height, measure_card (card, GTK_ORIENTATION_VERTICAL, -1)),
  };

  sw_tile_allocate (card, cell);
}

static void
sw_card_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SwCardGrid *self = SW_CARD_GRID (widget);

  if (self->count > 0)
    {
      GtkWidget *sample = sw_card_pool_ensure (self->cards, self->cursor);
      const int narrowest = measure_card (sample, GTK_ORIENTATION_HORIZONTAL, -1);

      self->columns = self->max_columns > 0 ? CLAMP (width / narrowest, 1, self->max_columns)
                                            : sw_tile_count_columns (widget, width, narrowest);
      self->row_height = measure_card (sample, GTK_ORIENTATION_VERTICAL, -1);
      self->has_layout = true;
    }

  const int offset = fill (self, height);

  self->reveals_cursor = false;
  for (GtkWidget *card = gtk_widget_get_first_child (widget); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    place_card (self, card, width, offset);
}

static gboolean
sw_card_grid_grab_focus (GtkWidget *widget)
{
  SwCardGrid *self = SW_CARD_GRID (widget);

  if (self->count == 0)
    return FALSE;

  GtkWidget *card = sw_card_pool_ensure (self->cards, self->cursor);

  return gtk_widget_grab_focus (
      gtk_widget_get_focusable (card) ? card : gtk_widget_get_first_child (card));
}

/* Tab stops at the cursor's card alone, or it would take thousands of presses to get past. The
 * arrows are for the cursor, unless a card has its menu open. */
static gboolean
sw_card_grid_focus (GtkWidget *widget, GtkDirectionType direction)
{
  SwCardGrid *self = SW_CARD_GRID (widget);
  GtkWidget *card = gtk_widget_get_focus_child (widget);

  if (card != NULL)
    return (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD
            || sw_focus_is_in_popup (self))
           && gtk_widget_child_focus (card, direction);

  sw_card_grid_set_cursor (self, self->cursor);
  return sw_card_grid_grab_focus (widget);
}

static void
sw_card_grid_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  SwCardGrid *self = SW_CARD_GRID (widget);

  if (child != NULL)
    self->cursor = MAX (sw_card_pool_get_position (self->cards, child), 0);

  GTK_WIDGET_CLASS (sw_card_grid_parent_class)->set_focus_child (widget, child);
}

/* How far a key moves the cursor, or 0 for a key that is not the grid's. */
static int
get_stride (SwCardGrid *self, guint keyval)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const int ahead = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? -1 : 1;
  const int page = MAX (gtk_widget_get_height (widget) / self->row_height, 1) * self->columns;
  const struct
  {
    guint keyvals[2];
    int stride;
  } keys[] = {
    { { GDK_KEY_Right, GDK_KEY_KP_Right }, ahead },
    { { GDK_KEY_Left, GDK_KEY_KP_Left }, -ahead },
    { { GDK_KEY_Down, GDK_KEY_KP_Down }, self->columns },
    { { GDK_KEY_Up, GDK_KEY_KP_Up }, -self->columns },
    { { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down }, page },
    { { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up }, -page },
    { { GDK_KEY_End, GDK_KEY_KP_End }, self->count },
    { { GDK_KEY_Home, GDK_KEY_KP_Home }, -self->count },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keyval == keys[i].keyvals[0] || keyval == keys[i].keyvals[1])
      return keys[i].stride;

  return 0;
}

static gboolean
on_key_pressed (SwCardGrid *self, guint keyval, guint keycode, GdkModifierType state)
{
  const int stride = get_stride (self, keyval);
  const bool is_up = keyval == GDK_KEY_Up || keyval == GDK_KEY_KP_Up;

  if (stride == 0 || (state & GDK_ALT_MASK) != 0 || sw_focus_is_in_popup (self))
    return GDK_EVENT_PROPAGATE;
  if (is_up && self->cursor + stride < 0)
    {
      gtk_widget_child_focus (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))), GTK_DIR_UP);
      return GDK_EVENT_STOP;
    }

  sw_card_grid_set_cursor (self, self->cursor + stride);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  return GDK_EVENT_STOP;
}

static void
sw_card_grid_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  SwCardGrid *self = SW_CARD_GRID (object);

  if (id > PROP_VADJUSTMENT)
    return;

  GtkAdjustment **kept = &self->adjustments[id - PROP_HADJUSTMENT];
  GtkAdjustment *given = g_value_get_object (value);

  if (*kept != NULL)
    g_signal_handlers_disconnect_by_data (*kept, self);
  g_clear_object (kept);
  *kept = g_object_ref_sink (given != NULL ? given : gtk_adjustment_new (0, 0, 0, 0, 0, 0));
  g_signal_connect_object (*kept, "value-changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
}

static void
sw_card_grid_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id > PROP_VADJUSTMENT)
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
  else
    g_value_set_object (value, SW_CARD_GRID (object)->adjustments[id - PROP_HADJUSTMENT]);
}

static void
sw_card_grid_dispose (GObject *object)
{
  SwCardGrid *self = SW_CARD_GRID (object);

  self->count = 0;
  self->has_layout = false;
  g_clear_pointer (&self->cards, sw_card_pool_free);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_VERTICAL]);

  G_OBJECT_CLASS (sw_card_grid_parent_class)->dispose (object);
}

static void
sw_card_grid_class_init (SwCardGridClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = sw_card_grid_set_property;
  object_class->get_property = sw_card_grid_get_property;
  object_class->dispose = sw_card_grid_dispose;
  widget_class->measure = sw_card_grid_measure;
  widget_class->size_allocate = sw_card_grid_size_allocate;
  widget_class->grab_focus = sw_card_grid_grab_focus;
  widget_class->focus = sw_card_grid_focus;
  widget_class->set_focus_child = sw_card_grid_set_focus_child;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_set_css_name (widget_class, "cardgrid");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sw_card_grid_init (SwCardGrid *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->columns = self->row_height = 1;
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

void
sw_card_grid_set_source (SwCardGrid *self, SwCardSource source)
{
  self->cards = sw_card_pool_new (GTK_WIDGET (self), source);
}

void
sw_card_grid_set_max_columns (SwCardGrid *self, int max_columns)
{
  self->max_columns = max_columns;
}

void
sw_card_grid_set_count (SwCardGrid *self, int count)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const bool had_focus = (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
  const bool cursor_fell = self->cursor >= count;

  /* The cards ask for a new size themselves, and that has the whole window measured again. */
  if ((count > 0) != (self->count > 0))
    gtk_widget_queue_resize (widget);

  self->count = count;
  self->cursor = CLAMP (self->cursor, 0, MAX (count - 1, 0));
  sw_card_pool_rebind (self->cards, count);

  if (had_focus && cursor_fell)
    gtk_widget_grab_focus (widget);
  refresh (self);
}

int
sw_card_grid_get_cursor (SwCardGrid *self)
{
  return self->count > 0 ? self->cursor : -1;
}

void
sw_card_grid_set_cursor (SwCardGrid *self, int position)
{
  self->cursor = CLAMP (position, 0, MAX (self->count - 1, 0));
  self->reveals_cursor = true;
  refresh (self);
}
