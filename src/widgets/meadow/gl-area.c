#include "widgets/meadow/gl-area.h"

#include "widgets/meadow/renderer.h"
#include <epoxy/gl.h>

struct _SwMeadowGlArea
{
  GtkGLArea parent_instance;

  SwMeadowSession *session;
  SwMeadowRenderer *renderer;
};

G_DEFINE_FINAL_TYPE (SwMeadowGlArea, sw_meadow_gl_area, GTK_TYPE_GL_AREA)

static void
sw_meadow_gl_area_realize (GtkWidget *widget)
{
  SwMeadowGlArea *self = SW_MEADOW_GL_AREA (widget);
  GtkGLArea *area = GTK_GL_AREA (widget);
  g_autoptr (GError) error = NULL;

  GTK_WIDGET_CLASS (sw_meadow_gl_area_parent_class)->realize (widget);
  if (gtk_gl_area_get_error (area) != NULL)
    return;

  gtk_gl_area_make_current (area);
  self->renderer = sw_meadow_renderer_new (&error);
  gtk_gl_area_set_error (area, error);
}

static void
sw_meadow_gl_area_unrealize (GtkWidget *widget)
{
  SwMeadowGlArea *self = SW_MEADOW_GL_AREA (widget);

  gtk_gl_area_make_current (GTK_GL_AREA (widget));
  g_clear_pointer (&self->renderer, sw_meadow_renderer_free);

  GTK_WIDGET_CLASS (sw_meadow_gl_area_parent_class)->unrealize (widget);
}

static gboolean
sw_meadow_gl_area_render (GtkGLArea *area, GdkGLContext *context)
{
  SwMeadowGlArea *self = SW_MEADOW_GL_AREA (area);
  GtkWidget *widget = GTK_WIDGET (area);
  SwMeadowFrame frame;

  if (sw_meadow_session_get_frame (self->session, &frame))
    sw_meadow_renderer_draw (self->renderer, &frame,
                             (double) gtk_widget_get_width (widget)
                                 / gtk_widget_get_height (widget));
  return TRUE;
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
  GTK_GL_AREA_CLASS (klass)->render = sw_meadow_gl_area_render;
}

static void
sw_meadow_gl_area_init (SwMeadowGlArea *self)
{
  gtk_gl_area_set_has_depth_buffer (GTK_GL_AREA (self), TRUE);
  gtk_gl_area_set_has_stencil_buffer (GTK_GL_AREA (self), TRUE);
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
