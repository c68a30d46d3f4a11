/* Shows a session in depth. OpenGL is first touched when the widget is realized, and
 * gtk_gl_area_get_error() then tells whether it can draw. Main thread only. */
#pragma once

#include "model/meadow/session.h"

#include <gtk/gtk.h>

#define SW_TYPE_MEADOW_GL_AREA (sw_meadow_gl_area_get_type ())
G_DECLARE_FINAL_TYPE (SwMeadowGlArea, sw_meadow_gl_area, SW, MEADOW_GL_AREA, GtkGLArea)

GtkWidget *sw_meadow_gl_area_new (SwMeadowSession *session);
