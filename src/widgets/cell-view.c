#include "widgets/cell-view.h"

#include "widgets/measure.h"

#include <stdbool.h>

#define PAGE_SHARE 0.9

typedef struct
{
  int first;
  int count;
} Range;

struct _SwCellView
{
  GtkWidget parent_instance;

  SwCellSource source;
  GtkAdjustment *adjustments[2]; /* by orientation */
  int max_columns;
  int count;

  Range shown; /* by the children, in order */
  int stale;   /* the first cell that has changed since they were bound */

  int columns;
  int row_height; /* 0 until it is known */
  int anchor;     /* the cell last revealed */
  bool revealing;
  bool scrolling;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (SwCellView, sw_cell_view, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

typedef enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
  PROP_MAX_COLUMNS,
} Property;

#define FOR_EACH_CHILD(name, view)                                                                 \
  for (GtkWidget * (name) = gtk_widget_get_first_child (GTK_WIDGET (view)); (name) != NULL;        \
       (name) = gtk_widget_get_next_sibling (name))

static void
set_n_children (SwCellView *self, int count)
{
  GtkWidget *widget = GTK_WIDGET (self);

  for (; self->shown.count > count; self->shown.count--)
    gtk_widget_unparent (gtk_widget_get_last_child (widget));
  for (; self->shown.count < count; self->shown.count++)
    gtk_widget_set_parent (self->source.make (self->source.data), widget);
}

/* A child that leaves at one end comes in at the other, so the rest keep their cells. */
static void
show_cells (SwCellView *self, Range range)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const Range before = self->shown;
  const int kept_to = MIN (before.first + before.count, self->stale);
  int shift = ABS (range.first - before.first) < before.count ? range.first - before.first : 0;
  int index = range.first;
  const bool keeps = before.first + shift == range.first;

  set_n_children (self, MAX (before.count, range.count));
  for (; shift > 0; shift--)
    gtk_widget_insert_before (gtk_widget_get_first_child (widget), widget, NULL);
  for (; shift < 0; shift++)
    gtk_widget_insert_after (gtk_widget_get_last_child (widget), widget, NULL);
  set_n_children (self, range.count);

  self->shown = range;
  self->stale = G_MAXINT;
  FOR_EACH_CHILD (child, self)
  {
    if (!keeps || index < before.first || index >= kept_to)
      self->source.bind (self->source.data, child, index);
    index++;
  }
}

static int
measure_cells (SwCellView *self, GtkOrientation orientation)
{
  int size = 0;

  FOR_EACH_CHILD (child, self)
  size = MAX (size, sw_measure (child, orientation, -1).minimum);

  return size;
}

/* Settles the scroll position, and returns the cells that it needs. */
static Range
scroll (SwCellView *self)
{
  GtkAdjustment *adjustment = self->adjustments[GTK_ORIENTATION_VERTICAL];
  const int height = gtk_widget_get_height (GTK_WIDGET (self));
  const int rows = (self->count + self->columns - 1) / self->columns;
  const int shown_rows = MIN (height / self->row_height + 2, rows);
  const int top = self->anchor / self->columns * self->row_height;
  double value = gtk_adjustment_get_value (adjustment);

  if (self->revealing)
    value = MIN (MAX (value, top + self->row_height - height), top);
  self->revealing = false;
  self->scrolling = true;
  gtk_adjustment_configure (adjustment, value, 0, MAX (rows * self->row_height, height),
                            self->row_height, height * PAGE_SHARE, height);
  self->scrolling = false;

  const int row = (int) gtk_adjustment_get_value (adjustment) / self->row_height;
  const int first = MIN (row, rows - shown_rows) * self->columns;

  return (Range){ first, MIN (shown_rows * self->columns, self->count - first) };
}

/* Until the view has been laid out with a cell, it has one child to take their size from. */
static void
refresh (SwCellView *self)
{
  if (self->scrolling)
    return;

  show_cells (self, self->row_height > 0 ? scroll (self) : (Range){ 0, MIN (self->count, 1) });
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  refresh (SW_CELL_VIEW (widget));
  return G_SOURCE_REMOVE;
}

static void
place_children (SwCellView *self, int width)
{
  const bool mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  const int offset = (int) gtk_adjustment_get_value (self->adjustments[GTK_ORIENTATION_VERTICAL]);
  GtkAllocation place = { .width = width / self->columns, .height = self->row_height };
  int index = self->shown.first;

  FOR_EACH_CHILD (child, self)
  {
    const int x = index % self->columns * place.width;

    place.x = mirrored ? width - x - place.width : x;
    place.y = index++ / self->columns * place.height - offset;
    gtk_widget_size_allocate (child, &place, -1);
  }
}

static void
sw_cell_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SwCellView *self = SW_CELL_VIEW (widget);

  self->row_height = measure_cells (self, GTK_ORIENTATION_VERTICAL);
  if (self->row_height == 0)
    return;

  self->columns =
      CLAMP (width / measure_cells (self, GTK_ORIENTATION_HORIZONTAL), 1, self->max_columns);

  const Range needed = scroll (self);

  /* Children may not change during layout, so a new size is filled a frame later. */
  if (needed.first != self->shown.first || needed.count != self->shown.count)
    gtk_widget_add_tick_callback (widget, on_tick, NULL, NULL);
  place_children (self, width);
}

static void
sw_cell_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = measure_cells (SW_CELL_VIEW (widget), orientation);
}

static int
find_index (SwCellView *self, GtkWidget *cell)
{
  int index = self->shown.first;

  while ((cell = gtk_widget_get_prev_sibling (cell)) != NULL)
    index++;

  return index;
}

static bool
focus_cell (SwCellView *self, int index)
{
  sw_cell_view_reveal (self, CLAMP (index, 0, MAX (self->count - 1, 0)));

  GtkWidget *cell = gtk_widget_get_first_child (GTK_WIDGET (self));

  for (int i = self->shown.first; i < self->anchor && cell != NULL; i++)
    cell = gtk_widget_get_next_sibling (cell);

  return cell != NULL && gtk_widget_grab_focus (cell);
}

static gboolean
sw_cell_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  SwCellView *self = SW_CELL_VIEW (widget);
  GtkWidget *focused = gtk_widget_get_focus_child (widget);

  if (focused != NULL)
    return gtk_widget_child_focus (focused, direction);

  return focus_cell (
      self, CLAMP (self->anchor, self->shown.first, self->shown.first + self->shown.count - 1));
}

static gboolean
move_focus (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  SwCellView *self = SW_CELL_VIEW (widget);
  const int page = MAX (gtk_widget_get_height (widget) / MAX (self->row_height, 1), 1);
  const int forward = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? -1 : 1;
  int cells, rows, pages;

  g_variant_get (arguments, "(iii)", &cells, &rows, &pages);
  if (cells != 0 && self->columns == 1)
    return FALSE;

  return focus_cell (self, find_index (self, gtk_widget_get_focus_child (widget)) + cells * forward
                               + (rows + pages * page) * self->columns);
}

static void
set_adjustment (SwCellView *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  GtkAdjustment **slot = &self->adjustments[orientation];

  if (*slot != NULL)
    g_signal_handlers_disconnect_by_data (*slot, self);
  g_clear_object (slot);
  *slot =
      g_object_ref_sink (adjustment != NULL ? adjustment : gtk_adjustment_new (0, 0, 0, 0, 0, 0));
  g_signal_connect_object (*slot, "value-changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
}

static void
sw_cell_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, SW_CELL_VIEW (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
sw_cell_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SwCellView *self = SW_CELL_VIEW (object);

  if (id <= PROP_VADJUSTMENT)
    set_adjustment (self, (GtkOrientation) (id - PROP_HADJUSTMENT), g_value_get_object (value));
  else if (id == PROP_MAX_COLUMNS)
    self->max_columns = g_value_get_int (value);
}

static void
sw_cell_view_dispose (GObject *object)
{
  SwCellView *self = SW_CELL_VIEW (object);

  set_n_children (self, 0);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_VERTICAL]);

  G_OBJECT_CLASS (sw_cell_view_parent_class)->dispose (object);
}

static void
add_bindings (GtkWidgetClass *widget_class)
{
  /* Further than any list is long. */
  enum
  {
    FAR = 1 << 24
  };
  static const struct
  {
    guint keyval;
    int cells, rows, pages;
  } KEYS[] = {
    { GDK_KEY_Left, -1 },          { GDK_KEY_Right, 1 },           { GDK_KEY_Up, 0, -1 },
    { GDK_KEY_Down, 0, 1 },        { GDK_KEY_Home, 0, -FAR },      { GDK_KEY_End, 0, FAR },
    { GDK_KEY_Page_Up, 0, 0, -1 }, { GDK_KEY_Page_Down, 0, 0, 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (KEYS); i++)
    gtk_widget_class_add_binding (widget_class, KEYS[i].keyval, 0, move_focus, "(iii)",
                                  KEYS[i].cells, KEYS[i].rows, KEYS[i].pages);
}

static void
sw_cell_view_class_init (SwCellViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = sw_cell_view_get_property;
  object_class->set_property = sw_cell_view_set_property;
  object_class->dispose = sw_cell_view_dispose;
  widget_class->measure = sw_cell_view_measure;
  widget_class->size_allocate = sw_cell_view_size_allocate;
  widget_class->focus = sw_cell_view_focus;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  g_object_class_install_property (object_class, PROP_MAX_COLUMNS,
                                   g_param_spec_int ("max-columns", NULL, NULL, 1, 16, 1,
                                                     G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "cells");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST);
  add_bindings (widget_class);
}

static void
sw_cell_view_init (SwCellView *self)
{
  self->max_columns = self->columns = 1;
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

void
sw_cell_view_set_source (SwCellView *self, SwCellSource source)
{
  self->source = source;
}

void
sw_cell_view_update (SwCellView *self, int count, int first_changed)
{
  self->count = count;
  self->stale = first_changed;
  refresh (self);
}

void
sw_cell_view_reveal (SwCellView *self, int index)
{
  self->anchor = index;
  self->revealing = true;
  refresh (self);
}
