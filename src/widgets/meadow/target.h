/* A framebuffer with colour, depth and stencil. Every call needs the same context current. */
#pragma once

#include <cairo.h>
#include <epoxy/gl.h>

/* All zeros is a target that has not been used yet. */
typedef struct
{
  GLuint framebuffer;
  GLuint buffers[2];
  int width;
  int height;
  int samples;
} SwTarget;

/* Makes it the place to draw, with this size in pixels. With `samples` above 0 edges are smoothed.
 */
void sw_target_bind (SwTarget *self, int width, int height, int samples);

/* Copies the picture to another framebuffer, which is left bound. */
void sw_target_resolve (const SwTarget *self, GLuint framebuffer);

/* Copies the picture, bottom row first, to a new image. For desktop OpenGL and a target
 * without samples. */
cairo_surface_t *sw_target_read (const SwTarget *self);

void sw_target_clear (SwTarget *self);
