/* Draws frames of Meadow with OpenGL 3.3 or OpenGL ES 3.0. Every call needs the same context
 * current. */
#pragma once

#include "render/meadow/frame.h"

typedef struct SwMeadowRenderer SwMeadowRenderer;

SwMeadowRenderer *sw_meadow_renderer_new (GError **error);
void sw_meadow_renderer_free (SwMeadowRenderer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwMeadowRenderer, sw_meadow_renderer_free)

/* Draws into the bound framebuffer, which needs depth and stencil. OpenGL counts rows from
 * the bottom, so a picture for an image that counts from the top is drawn `upside_down`. */
void sw_meadow_renderer_draw (SwMeadowRenderer *self, const SwMeadowFrame *frame, double aspect,
                              bool upside_down);

/* Draws a scene of its own in every way that a frame can ask for, and waits until it is done. */
void sw_meadow_renderer_warm_up (SwMeadowRenderer *self, bool upside_down);
