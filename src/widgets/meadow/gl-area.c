#include "widgets/meadow/gl-area.h"

#include "widgets/meadow/renderer.h"
#include "widgets/meadow/target.h"

/* Every OpenGL that is new enough has this many. */
#define SAMPLES 4

/* In pixels. Any size makes a driver compile the same code. */
#define WARM_UP_SIDE 64

struct _SwMeadowGlArea
{
  GtkGLArea parent_instance;

  SwMeadowSession *session;
  bool for_cairo; /* see snapshot_for_cairo() */

  /* While there is a worker, the context and all that follows are its alone. */
  GThread *worker;
  GdkGLContext *context;
  guint finish_id;
  SwMeadowRenderer *renderer;
  SwTarget target;
};

G_DEFINE_FINAL_TYPE (SwMeadowGlArea, sw_meadow_gl_area, GTK_TYPE_GL_AREA)

static guint settled_signal;

static void
bind_target (SwMeadowGlArea *self, int width, int height)
{
  sw_target_bind (&self->target, width, height, self->for_cairo ? 0 : SAMPLES);
}

static void
join_worker (SwMeadowGlArea *self)
{
  g_autoptr (GError) error = g_thread_join (g_steal_pointer (&self->worker));

  g_clear_handle_id (&self->finish_id, g_source_remove);
  gtk_gl_area_set_error (GTK_GL_AREA (self), error);
}

static gboolean
finish_preparing (gpointer self)
{
  join_worker (self);
  g_signal_emit (self, settled_signal, 0);
  return G_SOURCE_REMOVE;
}

/* Compiling takes many frames' worth of time. Drivers leave much of it until a shader is first
 * used, and keep the result in the context, so the worker borrows the area's own. Returns a GError.
 */
static gpointer
prepare (gpointer data)
{
  SwMeadowGlArea *self = data;
  GError *error = NULL;

  gdk_gl_context_make_current (self->context);
  self->renderer = sw_meadow_renderer_new (&error);
  if (self->renderer != NULL)
    {
      bind_target (self, WARM_UP_SIDE, WARM_UP_SIDE);
      sw_meadow_renderer_warm_up (self->renderer, self->for_cairo);
    }

  gdk_gl_context_clear_current ();
  self->finish_id = g_idle_add_full (G_PRIORITY_DEFAULT, finish_preparing, self, NULL);
  return error;
}

static void
sw_meadow_gl_area_realize (GtkWidget *widget)
{
  SwMeadowGlArea *self = SW_MEADOW_GL_AREA (widget);

  GTK_WIDGET_CLASS (sw_meadow_gl_area_parent_class)->realize (widget);
  if (gtk_gl_area_get_error (GTK_GL_AREA (self)) != NULL)
    {
      g_signal_emit (self, settled_signal, 0);
      return;
    }

  self->context = gtk_gl_area_get_context (GTK_GL_AREA (self));
  self->for_cairo = GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget)))
                    && !gdk_gl_context_get_use_es (self->context);
  gdk_gl_context_clear_current ();
  self->worker = g_thread_new ("shaders", prepare, self);
}

static void
sw_meadow_gl_area_unrealize (GtkWidget *widget)
{
  SwMeadowGlArea *self = SW_MEADOW_GL_AREA (widget);

  if (self->worker != NULL)
    join_worker (self);

  gtk_gl_area_make_current (GTK_GL_AREA (widget));
  g_clear_pointer (&self->renderer, sw_meadow_renderer_free);
  sw_target_clear (&self->target);

  GTK_WIDGET_CLASS (sw_meadow_gl_area_parent_class)->unrealize (widget);
}

static void
draw (SwMeadowGlArea *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const int scale = gtk_widget_get_scale_factor (widget);
  const int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  SwMeadowFrame frame;

  bind_target (self, width * scale, height * scale);
  if (sw_meadow_session_get_frame (self->session, &frame))
    sw_meadow_renderer_draw (self->renderer, &frame, (double) width / height, self->for_cairo);
}

static gboolean
sw_meadow_gl_area_render (GtkGLArea *area, GdkGLContext *context)
{
  SwMeadowGlArea *self = SW_MEADOW_GL_AREA (area);
  GLint framebuffer;

  glGetIntegerv (GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
  draw (self);
  sw_target_resolve (&self->target, framebuffer);
  return TRUE;
}

/* GTK's cairo renderer fetches an area's texture into fresh memory, converts it a pixel at a time
 * and turns it over, which takes longer than drawing the meadow in software. Reading it straight
 * into an image that cairo can use spares all three. */
static void
snapshot_for_cairo (SwMeadowGlArea *self, GtkSnapshot *snapshot, const graphene_rect_t *bounds)
{
  gtk_gl_area_make_current (GTK_GL_AREA (self));
  draw (self);

  cairo_surface_t *image = sw_target_read (&self->target);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, bounds);
  const double scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));

  cairo_scale (cr, 1 / scale, 1 / scale);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
}

static void
sw_meadow_gl_area_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SwMeadowGlArea *self = SW_MEADOW_GL_AREA (widget);
  const graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                                     (float) gtk_widget_get_height (widget));

  if (!sw_meadow_gl_area_is_ready (self) || graphene_rect_get_area (&bounds) == 0)
    return;

  if (self->for_cairo)
    snapshot_for_cairo (self, snapshot, &bounds);
  else
    GTK_WIDGET_CLASS (sw_meadow_gl_area_parent_class)->snapshot (widget, snapshot);
}

static void
sw_meadow_gl_area_finalize (GObject *object)
{
  g_object_unref (SW_MEADOW_GL_AREA (object)->session);

  G_OBJECT_CLASS (sw_meadow_gl_area_parent_class)->finalize (object);
}

static void
sw_meadow_gl_area_class_init (SwMeadowGlAreaClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_meadow_gl_area_finalize;
  GTK_WIDGET_CLASS (klass)->realize = sw_meadow_gl_area_realize;
  GTK_WIDGET_CLASS (klass)->unrealize = sw_meadow_gl_area_unrealize;
  GTK_WIDGET_CLASS (klass)->snapshot = sw_meadow_gl_area_snapshot;
  GTK_GL_AREA_CLASS (klass)->render = sw_meadow_gl_area_render;

  settled_signal = g_signal_new ("settled", SW_TYPE_MEADOW_GL_AREA, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
sw_meadow_gl_area_init (SwMeadowGlArea *self)
{
}

GtkWidget *
sw_meadow_gl_area_new (SwMeadowSession *session)
{
  SwMeadowGlArea *self = g_object_new (SW_TYPE_MEADOW_GL_AREA, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "advanced", G_CALLBACK (gtk_gl_area_queue_render), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

bool
sw_meadow_gl_area_is_ready (SwMeadowGlArea *self)
{
  return self->worker == NULL && self->renderer != NULL;
}
