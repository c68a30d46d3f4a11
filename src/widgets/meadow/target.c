#include "widgets/meadow/target.h"

static void
attach (const SwTarget *self, GLuint buffer, GLenum format, GLenum attachment)
{
  glBindRenderbuffer (GL_RENDERBUFFER, buffer);
  glRenderbufferStorageMultisample (GL_RENDERBUFFER, self->samples, format, self->width,
                                    self->height);
  glFramebufferRenderbuffer (GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
}

void
sw_target_bind (SwTarget *self, int width, int height, int samples)
{
  if (self->framebuffer == 0)
    {
      glGenFramebuffers (1, &self->framebuffer);
      glGenRenderbuffers (2, self->buffers);
    }

  glBindFramebuffer (GL_FRAMEBUFFER, self->framebuffer);
  glViewport (0, 0, width, height);
  if (self->width == width && self->height == height && self->samples == samples)
    return;

  self->width = width;
  self->height = height;
  self->samples = samples;
  attach (self, self->buffers[0], GL_RGBA8, GL_COLOR_ATTACHMENT0);
  attach (self, self->buffers[1], GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
}

void
sw_target_resolve (const SwTarget *self, GLuint framebuffer)
{
  glBindFramebuffer (GL_DRAW_FRAMEBUFFER, framebuffer);
  glBlitFramebuffer (0, 0, self->width, self->height, 0, 0, self->width, self->height,
                     GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glBindFramebuffer (GL_FRAMEBUFFER, framebuffer);
}

cairo_surface_t *
sw_target_read (const SwTarget *self)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, self->width, self->height);

  glPixelStorei (GL_PACK_ROW_LENGTH, cairo_image_surface_get_stride (image) / 4);
  glReadPixels (0, 0, self->width, self->height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                cairo_image_surface_get_data (image));
  glPixelStorei (GL_PACK_ROW_LENGTH, 0);
  cairo_surface_mark_dirty (image);
  return image;
}

void
sw_target_clear (SwTarget *self)
{
  if (self->framebuffer != 0)
    {
      glDeleteFramebuffers (1, &self->framebuffer);
      glDeleteRenderbuffers (2, self->buffers);
    }

  *self = (SwTarget){ 0 };
}
