#include "widgets/meadow/view.h"

#include "render/meadow/colors.h"
#include "render/meadow/top-down.h"
#include "widgets/meadow/gl-area.h"

/* In microseconds. */
#define MAX_BUSY_TIME 500000

struct _SwMeadowView
{
  GtkWidget parent_instance;

  SwMeadowSession *session;
  GtkWidget *gl_area;
  guint tick_id;
  bool resting;

  guint idle_id; /* waits for the main loop to have nothing else to do */
  gint64 busy_since;
};

G_DEFINE_FINAL_TYPE (SwMeadowView, sw_meadow_view, GTK_TYPE_WIDGET)

static guint settled_signal;

/* While the shaders are being compiled there is nothing to see, so no time may pass. */
static bool
can_draw (SwMeadowView *self)
{
  return sw_meadow_view_is_flat (self)
         || sw_meadow_gl_area_is_ready (SW_MEADOW_GL_AREA (self->gl_area));
}

static void
on_idle (gpointer data)
{
  SW_MEADOW_VIEW (data)->idle_id = 0;
}

/* On a machine that cannot keep up, GTK draws frames back to back and idle work never runs, which
 * includes its own accessibility. A frame is then left out, which the next one makes up for. */
static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SwMeadowView *self = SW_MEADOW_VIEW (widget);
  const gint64 now = gdk_frame_clock_get_frame_time (clock);

  if (self->idle_id == 0)
    {
      self->idle_id = g_idle_add_once (on_idle, self);
      self->busy_since = now;
    }

  if (now - self->busy_since <= MAX_BUSY_TIME)
    sw_meadow_session_advance (self->session, now);

  return G_SOURCE_CONTINUE;
}

static void
refresh (SwMeadowView *self)
{
  const bool moving =
      !self->resting && can_draw (self) && sw_meadow_session_is_moving (self->session);

  if (moving && self->tick_id == 0)
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
  else if (!moving && self->tick_id != 0)
    {
      gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
      self->tick_id = 0;
    }

  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_settled (SwMeadowView *self)
{
  refresh (self);
  g_signal_emit (self, settled_signal, 0);
}

static void
paint_flat (const SwMeadowFrame *frame, GtkSnapshot *snapshot, const graphene_rect_t *bounds)
{
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, bounds);

  sw_meadow_paint_top_down (cr, frame, SW_TOP_DOWN_SCENE, (int) bounds->size.width,
                            (int) bounds->size.height);
  cairo_destroy (cr);
}

static void
paint_sky (const SwMeadowFrame *frame, GtkSnapshot *snapshot, const graphene_rect_t *bounds)
{
  const SwColor sky = sw_meadow_get_light (frame->daylight).zenith;

  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ sky.red, sky.green, sky.blue, 1 }, bounds);
}

static void
sw_meadow_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SwMeadowView *self = SW_MEADOW_VIEW (widget);
  const graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                                     (float) gtk_widget_get_height (widget));
  SwMeadowFrame frame;

  if (self->session == NULL || !sw_meadow_session_get_frame (self->session, &frame))
    return;

  if (!can_draw (self))
    paint_sky (&frame, snapshot, &bounds);
  else if (sw_meadow_view_is_flat (self))
    paint_flat (&frame, snapshot, &bounds);
  else
    gtk_widget_snapshot_child (widget, self->gl_area, snapshot);
}

static void
sw_meadow_view_dispose (GObject *object)
{
  SwMeadowView *self = SW_MEADOW_VIEW (object);

  g_clear_handle_id (&self->idle_id, g_source_remove);
  g_clear_pointer (&self->gl_area, gtk_widget_unparent);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (sw_meadow_view_parent_class)->dispose (object);
}

static void
sw_meadow_view_class_init (SwMeadowViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_meadow_view_dispose;
  widget_class->snapshot = sw_meadow_view_snapshot;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "meadowview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  settled_signal = g_signal_new ("settled", SW_TYPE_MEADOW_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
sw_meadow_view_init (SwMeadowView *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

void
sw_meadow_view_set_session (SwMeadowView *self, SwMeadowSession *session)
{
  g_return_if_fail (self->session == NULL);

  self->session = g_object_ref (session);
  self->gl_area = sw_meadow_gl_area_new (session);
  g_signal_connect_swapped (self->gl_area, "settled", G_CALLBACK (on_settled), self);
  gtk_widget_set_parent (self->gl_area, GTK_WIDGET (self));
  g_signal_connect_object (session, "advanced", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
}

void
sw_meadow_view_set_resting (SwMeadowView *self, bool resting)
{
  self->resting = resting;
  refresh (self);
}

bool
sw_meadow_view_is_flat (SwMeadowView *self)
{
  return gtk_gl_area_get_error (GTK_GL_AREA (self->gl_area)) != NULL;
}
