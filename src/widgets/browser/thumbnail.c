#include "widgets/browser/thumbnail.h"

#include "render/picture.h"
#include "widgets/board.h"

#include <adwaita.h>

/* All that decides a picture's pixels. */
typedef struct
{
  const SwLevel *level;
  SwState state;
  const SwPalette *palette;
  int width;
  int height;
} Order;

struct _SwThumbnail
{
  GtkWidget parent_instance;

  Order order;
  GCancellable *painting; /* NULL until `order` has been placed */

  /* Not a texture, which GTK's cairo renderer converts pixel by pixel in every frame. */
  cairo_surface_t *image;
};

G_DEFINE_FINAL_TYPE (SwThumbnail, sw_thumbnail, GTK_TYPE_WIDGET)

/* One thread for all, which leaves a core to the window. */
static GThreadPool *painter;

static void
order_free (gpointer data)
{
  sw_level_unref (((Order *) data)->level);
  g_free (data);
}

static cairo_surface_t *
paint (const Order *order)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, order->width, order->height);
  cairo_t *cr = cairo_create (surface);

  sw_picture_paint (&(SwPicture){ order->level, &order->state, .palette = order->palette }, cr,
                    (cairo_rectangle_t){ 0, 0, order->width, order->height });
  cairo_destroy (cr);
  return surface;
}

static void
paint_in_thread (gpointer data, gpointer unused)
{
  g_autoptr (GTask) task = data;

  if (!g_task_return_error_if_cancelled (task))
    g_task_return_pointer (task, paint (g_task_get_task_data (task)),
                           (GDestroyNotify) cairo_surface_destroy);
}

static void
on_painted (GObject *source, GAsyncResult *result, gpointer data)
{
  cairo_surface_t *image = g_task_propagate_pointer (G_TASK (result), NULL);

  if (image == NULL)
    return;

  SwThumbnail *self = data;

  g_clear_pointer (&self->image, cairo_surface_destroy);
  self->image = image;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
cancel (SwThumbnail *self)
{
  g_cancellable_cancel (self->painting);
  g_clear_object (&self->painting);
}

static void
place_order (SwThumbnail *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const SwPalette *palette = sw_board_get_desktop_palette ();
  const int width = gtk_widget_get_width (widget) * gtk_widget_get_scale_factor (widget);
  const int height = gtk_widget_get_height (widget) * gtk_widget_get_scale_factor (widget);
  Order *order = &self->order;

  if (self->painting != NULL && order->palette == palette && order->width == width
      && order->height == height)
    return;

  cancel (self);
  self->painting = g_cancellable_new ();
  order->palette = palette;
  order->width = width;
  order->height = height;

  GTask *task = g_task_new (NULL, self->painting, on_painted, self);

  sw_level_ref (order->level);
  g_task_set_task_data (task, g_memdup2 (order, sizeof *order), order_free);
  g_thread_pool_push (painter, task, NULL);
}

/* Asking from here means that only what is about to be seen is ever painted. */
static void
sw_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SwThumbnail *self = SW_THUMBNAIL (widget);
  const float width = (float) gtk_widget_get_width (widget);
  const float height = (float) gtk_widget_get_height (widget);

  if (self->order.level == NULL || width < 1 || height < 1)
    return;

  place_order (self);
  if (self->image == NULL)
    return;

  /* During a resize the last picture stands in, undistorted. */
  const double old_width = cairo_image_surface_get_width (self->image);
  const double old_height = cairo_image_surface_get_height (self->image);
  const double scale = MIN (width / old_width, height / old_height);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  cairo_translate (cr, (width - old_width * scale) / 2, (height - old_height * scale) / 2);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, self->image, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
}

static void
sw_thumbnail_dispose (GObject *object)
{
  SwThumbnail *self = SW_THUMBNAIL (object);

  cancel (self);
  g_clear_pointer (&self->image, cairo_surface_destroy);
  g_clear_pointer (&self->order.level, sw_level_unref);

  G_OBJECT_CLASS (sw_thumbnail_parent_class)->dispose (object);
}

static void
sw_thumbnail_class_init (SwThumbnailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_thumbnail_dispose;
  widget_class->snapshot = sw_thumbnail_snapshot;
  gtk_widget_class_set_css_name (widget_class, "thumbnail");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);

  painter = g_thread_pool_new (paint_in_thread, NULL, 1, FALSE, NULL);
}

static void
sw_thumbnail_init (SwThumbnail *self)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (gtk_widget_queue_draw), NULL);
}

void
sw_thumbnail_show (SwThumbnail *self, const SwLevel *level, const SwSavedAttempt *attempt)
{
  SwState state = { 0 };

  if (level != NULL)
    sw_rules_start (level, &state);
  if (level != NULL && attempt != NULL)
    sw_rules_play (level, &state, attempt->moves, attempt->cursor, SW_NO_LIMIT);
  if (level == self->order.level && sw_state_equal (&state, &self->order.state))
    return;

  if (level != self->order.level)
    {
      g_clear_pointer (&self->image, cairo_surface_destroy);
      g_clear_pointer (&self->order.level, sw_level_unref);
      self->order.level = level != NULL ? sw_level_ref (level) : NULL;
    }

  self->order.state = state;
  cancel (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
