/* Bitmaps for tests of what is drawn. */
#pragma once

#include <cairo.h>
#include <glib.h>

#include "render/palette.h"

typedef cairo_surface_t SwTestImage;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwTestImage, cairo_surface_destroy)

typedef cairo_t SwTestContext;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwTestContext, cairo_destroy)

/* Transparent, with `scale` pixels each way for a unit of `width` and `height`. */
SwTestImage *sw_test_image_new (int width, int height, int scale);

/* Premultiplied ARGB. */
guint32 sw_test_image_get_pixel (SwTestImage *image, int x, int y);

/* The lightness of a pixel in greyscale, from 0 to 255. */
int sw_test_image_get_grey (SwTestImage *image, int x, int y);

bool sw_test_image_has_color (SwTestImage *image, int x, int y, SwColor color);

/* The pixels in which any channel of two images of one size differs by more than `tolerance`. */
int sw_test_image_count_differences (SwTestImage *a, SwTestImage *b, int tolerance);
