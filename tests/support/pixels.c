#include "support/pixels.h"

#include <math.h>
#include <stdlib.h>

static int
get_channel (guint32 pixel, int index)
{
  return (int) ((pixel >> (8 * index)) & 0xff);
}

static int
get_distance (guint32 a, guint32 b)
{
  int distance = 0;

  for (int i = 0; i < 4; i++)
    distance = MAX (distance, abs (get_channel (a, i) - get_channel (b, i)));

  return distance;
}

SwTestImage *
sw_test_image_new (int width, int height, int scale)
{
  SwTestImage *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * scale, height * scale);

  cairo_surface_set_device_scale (image, scale, scale);
  return image;
}

guint32
sw_test_image_get_pixel (SwTestImage *image, int x, int y)
{
  const int width = cairo_image_surface_get_width (image);

  g_assert_true (x >= 0 && x < width && y >= 0 && y < cairo_image_surface_get_height (image));
  return ((const guint32 *) cairo_image_surface_get_data (image))[y * width + x];
}

int
sw_test_image_get_grey (SwTestImage *image, int x, int y)
{
  const guint32 pixel = sw_test_image_get_pixel (image, x, y);

  return (21 * get_channel (pixel, 2) + 72 * get_channel (pixel, 1) + 7 * get_channel (pixel, 0))
         / 100;
}

bool
sw_test_image_has_color (SwTestImage *image, int x, int y, SwColor color)
{
  const guint32 wanted = 0xffU << 24 | (guint32) lroundf (color.red * 255) << 16
                         | (guint32) lroundf (color.green * 255) << 8
                         | (guint32) lroundf (color.blue * 255);

  return get_distance (sw_test_image_get_pixel (image, x, y), wanted) <= 1;
}

int
sw_test_image_count_differences (SwTestImage *a, SwTestImage *b, int tolerance)
{
  const int size = cairo_image_surface_get_width (a) * cairo_image_surface_get_height (a);
  const guint32 *first = (const guint32 *) cairo_image_surface_get_data (a);
  const guint32 *second = (const guint32 *) cairo_image_surface_get_data (b);
  int count = 0;

  g_assert_cmpint (size, ==,
                   (gint64) cairo_image_surface_get_width (b) * cairo_image_surface_get_height (b));
  for (int i = 0; i < size; i++)
    count += first[i] != second[i] && get_distance (first[i], second[i]) > tolerance;

  return count;
}
