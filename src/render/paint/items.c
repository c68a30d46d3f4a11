/* Apples and spikes. */
#include "render/paint/painters.h"

#include "render/timing.h"

#define EDGE 0.028

/* Stands on `foot`, lit from the left, with a red point. */
static void
paint_cone (const SwPen *pen, SwPoint foot, double half_width, double height)
{
  const SwPalette *palette = pen->palette;
  const double red_share = 0.4;
  const SwPoint tip = { foot.x, foot.y - height };
  const SwPoint left = { foot.x - half_width, foot.y };
  const SwPoint right = { foot.x + half_width, foot.y };
  const SwPoint front = { foot.x, foot.y + 0.4 * half_width };
  SwPoint point[] = { tip, right, front, left };

  sw_pen_polyline (pen, point, G_N_ELEMENTS (point));
  cairo_close_path (pen->cr);
  cairo_set_line_join (pen->cr, CAIRO_LINE_JOIN_MITER);
  sw_pen_fill_edged (pen, palette->spike.base, palette->spike.shade, 0.7 * EDGE);
  sw_pen_polyline (pen, (SwPoint[]){ tip, front, left }, 3);
  sw_pen_fill (pen, palette->spike.light);

  for (gsize i = 1; i < G_N_ELEMENTS (point); i++)
    point[i] =
        (SwPoint){ sw_lerp (tip.x, point[i].x, red_share), sw_lerp (tip.y, point[i].y, red_share) };
  sw_pen_polyline (pen, point, G_N_ELEMENTS (point));
  sw_pen_fill (pen, palette->spike_tip);
}

void
sw_paint_spike (const SwPen *pen, const SwSprite *sprite)
{
  const SwPalette *palette = pen->palette;
  const SwPoint feet[] = { { -0.235, 0.05 }, { 0.235, 0.05 }, { 0, 0.3 } };

  sw_pen_rounded_box (pen, sw_box_around (SW_ORIGIN, 0.46), 0.18);
  sw_pen_fill (pen, sw_color_mix (palette->ground[1], palette->spike_tip, 0.22));
  if (!pen->detailed)
    {
      /* Three cones would be a blur. The neutral tone stands out in every palette. */
      sw_pen_polyline (pen, (SwPoint[]){ { 0, -0.46 }, { 0.38, 0.38 }, { -0.38, 0.38 } }, 3);
      sw_pen_fill (pen, palette->tones[SW_TONE_NEUTRAL]);
      sw_pen_polyline (pen, (SwPoint[]){ { 0, -0.46 }, { 0.19, -0.04 }, { -0.19, -0.04 } }, 3);
      sw_pen_fill (pen, palette->spike_tip);
      return;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (feet); i++)
    sw_pen_ellipse (pen, sw_point_move (feet[i], SW_DOWN, 0.035), 0.19, 0.085, 0);
  sw_pen_fill (pen, sw_color_mix (palette->shadow, palette->spike_tip, 0.25));

  for (gsize i = 0; i < G_N_ELEMENTS (feet); i++)
    paint_cone (pen, feet[i], i < 2 ? 0.13 : 0.155, i < 2 ? 0.44 : 0.54);
}

static void
add_fruit (const SwPen *pen)
{
  cairo_t *cr = pen->cr;

  cairo_move_to (cr, 0, -0.19);
  cairo_curve_to (cr, 0.13, -0.3, 0.33, -0.23, 0.33, 0);
  cairo_curve_to (cr, 0.33, 0.2, 0.2, 0.35, 0.09, 0.35);
  cairo_curve_to (cr, 0.05, 0.35, 0.03, 0.33, 0, 0.33);
  cairo_curve_to (cr, -0.03, 0.33, -0.05, 0.35, -0.09, 0.35);
  cairo_curve_to (cr, -0.2, 0.35, -0.33, 0.2, -0.33, 0);
  cairo_curve_to (cr, -0.33, -0.23, -0.13, -0.3, 0, -0.19);
  cairo_close_path (cr);
}

static void
paint_stalk (const SwPen *pen)
{
  cairo_t *cr = pen->cr;

  cairo_move_to (cr, 0, -0.16);
  cairo_curve_to (cr, 0, -0.25, -0.02, -0.32, -0.06, -0.38);
  sw_pen_stroke (pen, pen->palette->stem, 0.05);

  cairo_move_to (cr, 0.015, -0.26);
  cairo_curve_to (cr, 0.03, -0.4, 0.14, -0.45, 0.28, -0.42);
  cairo_curve_to (cr, 0.26, -0.29, 0.14, -0.22, 0.015, -0.26);
  sw_pen_fill (pen, pen->palette->leaf);
}

void
sw_paint_apple (const SwPen *pen, const SwSprite *sprite)
{
  const SwShades *apple = &pen->palette->apple;

  cairo_scale (pen->cr, sprite->amount, sprite->amount);
  if (!pen->detailed)
    {
      cairo_scale (pen->cr, 1.1, 1.1);
      add_fruit (pen);
      sw_pen_fill (pen, apple->base);
      paint_stalk (pen);
      return;
    }

  sw_pen_ellipse (pen, (SwPoint){ 0, 0.35 }, 0.28, 0.085, 0);
  sw_pen_fill (pen, pen->palette->shadow);
  add_fruit (pen);
  sw_pen_fill_edged (pen, sw_color_mix (apple->base, apple->shade, 0.35), apple->shade, EDGE);

  cairo_save (pen->cr);
  cairo_translate (pen->cr, -0.03, -0.035);
  cairo_scale (pen->cr, 0.9, 0.86);
  add_fruit (pen);
  sw_pen_fill (pen, apple->base);
  cairo_restore (pen->cr);

  sw_pen_ellipse (pen, (SwPoint){ -0.18, -0.06 }, 0.045, 0.095, 0.45);
  sw_pen_fill (pen, apple->light);
  paint_stalk (pen);
}
