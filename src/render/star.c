#include "render/star.h"

#include <glib.h>
#include <math.h>

#define N_CORNERS 10
#define OUTER_RADIUS 0.46
#define INNER_RADIUS 0.235

/* A star reaches further above its centre than below. */
#define DROP 0.04

static void
trace_star (cairo_t *cr, double x, double y, double size)
{
  cairo_new_path (cr);
  for (int i = 0; i < N_CORNERS; i++)
    {
      const double angle = 2 * G_PI * i / N_CORNERS;
      const double radius = size * (i % 2 == 0 ? OUTER_RADIUS : INNER_RADIUS);

      cairo_line_to (cr, x + radius * sin (angle), y + size * DROP - radius * cos (angle));
    }
  cairo_close_path (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

static void
fill_rounded (cairo_t *cr, SwColor color, double rounding)
{
  sw_color_set (cr, color);
  cairo_set_line_width (cr, rounding);
  cairo_fill_preserve (cr);
  cairo_stroke (cr);
}

void
sw_star_paint (cairo_t *cr, const SwPalette *palette, double x, double y, double size)
{
  trace_star (cr, x, y, size);
  fill_rounded (cr, sw_color_mix (palette->gold, palette->stem, 0.3), size * 0.13);
  trace_star (cr, x, y - size * 0.015, size * 0.88);
  fill_rounded (cr, palette->gold, size * 0.1);
}

void
sw_star_paint_hollow (cairo_t *cr, const SwPalette *palette, double x, double y, double size)
{
  trace_star (cr, x, y, size);
  sw_color_set_alpha (cr, palette->tones[SW_TONE_NEUTRAL], 0.55);
  cairo_set_line_width (cr, MAX (size * 0.06, 1.1));
  cairo_stroke (cr);
}
