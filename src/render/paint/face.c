/* The snake's face. Each function here draws it looking to the right, round the origin. */
#include "render/paint/painters.h"

#define EYE_RADIUS 0.135

static SwPoint
eye_centre (int side)
{
  return (SwPoint){ 0, 0.195 * side };
}

static void
add_eyes (const SwPen *pen, double forward, double radius)
{
  for (int side = -1; side <= 1; side += 2)
    sw_pen_disc (pen, sw_point_move (eye_centre (side), SW_RIGHT, forward), radius);
}

static void
paint_open_eyes (const SwPen *pen, const SwShades *skin, double appetite)
{
  const SwPalette *palette = pen->palette;
  const double radius = pen->detailed ? EYE_RADIUS + 0.015 * appetite : 1.25 * EYE_RADIUS;

  add_eyes (pen, 0, radius + 0.022);
  sw_pen_fill (pen, skin->shade);
  add_eyes (pen, 0, radius);
  sw_pen_fill (pen, palette->eye);
  add_eyes (pen, 0.35 * radius, 0.6 * radius);
  sw_pen_fill (pen, palette->pupil);
  if (pen->detailed)
    {
      add_eyes (pen, 0.55 * radius, 0.18 * radius);
      sw_pen_fill (pen, palette->eye);
    }
}

static void
paint_tongue (const SwPen *pen)
{
  const SwPoint fork = { 0.53, 0 };

  sw_pen_polyline (pen, (SwPoint[]){ { 0.43, 0 }, fork, { 0.59, -0.05 } }, 3);
  sw_pen_polyline (pen, (SwPoint[]){ fork, { 0.59, 0.05 } }, 2);
  sw_pen_stroke (pen, pen->palette->tongue, 0.042);
}

static void
paint_open_mouth (const SwPen *pen, double width)
{
  sw_pen_ellipse (pen, (SwPoint){ 0.29, 0 }, 0.1 * width, 0.14 * width, 0);
  sw_pen_fill (pen, pen->palette->pupil);
  sw_pen_ellipse (pen, (SwPoint){ 0.29 + 0.04 * width, 0 }, 0.05 * width, 0.085 * width, 0);
  sw_pen_fill (pen, pen->palette->tongue);
}

static void
paint_alert_face (const SwPen *pen, const SwShades *skin, double appetite)
{
  if (appetite > 0.3)
    paint_open_mouth (pen, appetite);
  else if (pen->detailed)
    {
      paint_tongue (pen);
      sw_pen_disc (pen, (SwPoint){ 0.3, -0.075 }, 0.022);
      sw_pen_disc (pen, (SwPoint){ 0.3, 0.075 }, 0.022);
      sw_pen_fill (pen, skin->shade);
    }
  paint_open_eyes (pen, skin, appetite);
}

static void
paint_happy_face (const SwPen *pen)
{
  const SwPalette *palette = pen->palette;
  cairo_t *cr = pen->cr;

  for (int side = -1; side <= 1; side += 2)
    sw_pen_ellipse (pen, (SwPoint){ 0.1, 0.245 * side }, 0.05, 0.07, 0);
  sw_pen_fill (pen, sw_color_mix (palette->tongue, palette->eye, 0.4));

  for (int side = -1; side <= 1; side += 2)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, -0.03, 0.17 * side, 0.085, G_PI_2, G_PI + G_PI_2);
    }
  sw_pen_stroke (pen, palette->pupil, 0.052);

  cairo_arc (cr, 0.14, 0, 0.145, -G_PI_2, G_PI_2);
  cairo_close_path (cr);
  sw_pen_fill_edged (pen, palette->pupil, palette->pupil, 0.015);
  sw_pen_ellipse (pen, (SwPoint){ 0.23, 0 }, 0.048, 0.08, 0);
  sw_pen_fill (pen, palette->tongue);
}

static void
paint_knocked_out_face (const SwPen *pen, const SwShades *skin)
{
  const SwPalette *palette = pen->palette;
  const double arm = 0.058;

  sw_pen_capsule (pen, (SwPoint){ 0.31, 0.04 }, 0.045, (SwPoint){ 0.46, 0.1 }, 0.06);
  sw_pen_fill (pen, palette->tongue);
  sw_pen_polyline (pen, (SwPoint[]){ { 0.3, -0.11 }, { 0.27, 0 }, { 0.29, 0.12 } }, 3);
  sw_pen_stroke (pen, palette->pupil, 0.035);

  add_eyes (pen, 0, EYE_RADIUS);
  sw_pen_fill_edged (pen, palette->eye, skin->shade, 0.022);
  for (int side = -1; side <= 1; side += 2)
    {
      const SwBox box = sw_box_around (eye_centre (side), arm);

      sw_pen_polyline (pen, (SwPoint[]){ { box.left, box.top }, { box.right, box.bottom } }, 2);
      sw_pen_polyline (pen, (SwPoint[]){ { box.right, box.top }, { box.left, box.bottom } }, 2);
    }
  sw_pen_stroke (pen, palette->pupil, 0.045);
}

void
sw_paint_face (const SwPen *pen, const SwSprite *sprite)
{
  const SwBodySprite *head = &sprite->body;
  const SwShades *skin = sw_pen_get_skin (pen, head->mood);

  cairo_rotate (pen->cr, head->angle);
  cairo_translate (pen->cr, sw_head_get_offset (head), 0);
  cairo_scale (pen->cr, sw_head_get_size (head), sw_head_get_size (head));

  if (head->mood == SW_MOOD_WON)
    paint_happy_face (pen);
  else if (head->mood == SW_MOOD_LOST)
    paint_knocked_out_face (pen, skin);
  else
    paint_alert_face (pen, skin, head->appetite);
}

void
sw_paint_ghost_eyes (const SwPen *pen, const SwSprite *head)
{
  cairo_save (pen->cr);
  cairo_translate (pen->cr, head->at.x, head->at.y);
  cairo_rotate (pen->cr, head->body.angle);
  cairo_scale (pen->cr, 0.8, 0.8);
  add_eyes (pen, 0.08, 0.8 * EYE_RADIUS);
  sw_pen_fill (pen, pen->palette->tones[head->tone]);
  cairo_restore (pen->cr);
}
