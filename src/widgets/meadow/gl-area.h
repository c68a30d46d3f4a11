/* Draws a session with OpenGL. Where that cannot be done, gtk_gl_area_get_error() says so. Main
 * thread only; the shaders are compiled on another.
 *
 * Signal: "settled" (), after it is realized, when it has become ready or has an error.
 */
#pragma once

#include "model/meadow/session.h"

#include <gtk/gtk.h>

#define SW_TYPE_MEADOW_GL_AREA (sw_meadow_gl_area_get_type ())
G_DECLARE_FINAL_TYPE (SwMeadowGlArea, sw_meadow_gl_area, SW, MEADOW_GL_AREA, GtkGLArea)

GtkWidget *sw_meadow_gl_area_new (SwMeadowSession *session);

/* Until it is, it draws nothing. */
bool sw_meadow_gl_area_is_ready (SwMeadowGlArea *self);
