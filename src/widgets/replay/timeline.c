#include "widgets/replay/timeline.h"

#include "widgets/board.h"

#include <adwaita.h>
#include <math.h>

#define APPLE_SIZE 14
#define APPLE_RISE 23 /* from the middle of the trough to an apple's top */
#define TICK_HEIGHT 7
#define PAGE_STEPS 10

struct _SwTimeline
{
  GtkScale parent_instance;

  char *action_name;
  int length;
  GArray *meals;
  GskRenderNode *marks; /* for the present size and style */
};

G_DEFINE_FINAL_TYPE (SwTimeline, sw_timeline, GTK_TYPE_SCALE)

static void
forget_marks (SwTimeline *self)
{
  g_clear_pointer (&self->marks, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
append_apple (GtkSnapshot *snapshot, GtkIconPaintable *icon, const GdkRGBA *color, float x, float y)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x - APPLE_SIZE / 2.0F, y));
  gtk_symbolic_paintable_snapshot_symbolic (GTK_SYMBOLIC_PAINTABLE (icon), snapshot, APPLE_SIZE,
                                            APPLE_SIZE, color, 1);
  gtk_snapshot_restore (snapshot);
}

/* Where apples would crowd each other they become ticks, at most one to a pixel. */
static GskRenderNode *
draw_marks (SwTimeline *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const SwColor red = sw_board_get_desktop_palette ()->apple.base;
  const GdkRGBA color = { red.red, red.green, red.blue, 1 };
  g_autoptr (GtkIconPaintable) icon = gtk_icon_theme_lookup_icon (
      gtk_icon_theme_get_for_display (gtk_widget_get_display (widget)), "sw-apple-symbolic", NULL,
      APPLE_SIZE, gtk_widget_get_scale_factor (widget), GTK_TEXT_DIR_LTR, 0);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  GdkRectangle trough;
  float last_x = -1;

  gtk_range_get_range_rect (GTK_RANGE (self), &trough);

  const bool crowded = (int) self->meals->len * APPLE_SIZE > trough.width;
  const float top = (float) (trough.y - APPLE_RISE) + roundf ((float) trough.height / 2);

  for (guint i = 0; i < self->meals->len; i++)
    {
      const float share = (float) g_array_index (self->meals, int, i) / (float) self->length;
      const float x = (float) trough.x + roundf (share * (float) trough.width);

      if (x > last_x && crowded)
        gtk_snapshot_append_color (
            snapshot, &color,
            &GRAPHENE_RECT_INIT (x, top + APPLE_SIZE - TICK_HEIGHT, 1, TICK_HEIGHT));
      else if (x > last_x)
        append_apple (snapshot, icon, &color, x, top);
      last_x = x;
    }

  return gtk_snapshot_free_to_node (snapshot);
}

static void
sw_timeline_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SwTimeline *self = SW_TIMELINE (widget);

  if (self->marks == NULL && self->meals != NULL && self->meals->len > 0)
    self->marks = draw_marks (self);
  if (self->marks != NULL)
    gtk_snapshot_append_node (snapshot, self->marks);

  GTK_WIDGET_CLASS (sw_timeline_parent_class)->snapshot (widget, snapshot);
}

static void
sw_timeline_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GdkRectangle before, after;

  gtk_range_get_range_rect (GTK_RANGE (widget), &before);
  GTK_WIDGET_CLASS (sw_timeline_parent_class)->size_allocate (widget, width, height, baseline);
  gtk_range_get_range_rect (GTK_RANGE (widget), &after);

  if (!gdk_rectangle_equal (&before, &after))
    forget_marks (SW_TIMELINE (widget));
}

static void
sw_timeline_value_changed (GtkRange *range)
{
  gtk_widget_activate_action (GTK_WIDGET (range), SW_TIMELINE (range)->action_name, "i",
                              MIN ((int) gtk_range_get_value (range), SW_TIMELINE (range)->length));
}

static void
sw_timeline_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SW_TIMELINE (object)->action_name = g_value_dup_string (value);
}

static void
sw_timeline_finalize (GObject *object)
{
  SwTimeline *self = SW_TIMELINE (object);

  g_clear_pointer (&self->marks, gsk_render_node_unref);
  g_clear_pointer (&self->meals, g_array_unref);
  g_free (self->action_name);

  G_OBJECT_CLASS (sw_timeline_parent_class)->finalize (object);
}

static void
sw_timeline_class_init (SwTimelineClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = sw_timeline_set_property;
  object_class->finalize = sw_timeline_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = sw_timeline_snapshot;
  GTK_WIDGET_CLASS (klass)->size_allocate = sw_timeline_size_allocate;
  GTK_RANGE_CLASS (klass)->value_changed = sw_timeline_value_changed;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_string ("action-name", NULL, NULL, NULL,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void
sw_timeline_init (SwTimeline *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "timeline");
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  gtk_range_set_round_digits (GTK_RANGE (self), 0);
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (forget_marks),
                           self, G_CONNECT_SWAPPED);
}

void
sw_timeline_set_course (SwTimeline *self, int length, const GArray *meals)
{
  g_clear_pointer (&self->meals, g_array_unref);
  self->meals = g_array_copy ((GArray *) meals);
  self->length = length;
  gtk_range_set_range (GTK_RANGE (self), 0, MAX (length, 1));
  gtk_range_set_increments (GTK_RANGE (self), 1, PAGE_STEPS);
  forget_marks (self);
}
