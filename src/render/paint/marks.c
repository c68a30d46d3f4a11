/* Annotations. Each has a halo, so that it reads on the ground, a wall or the snake alike. */
#include "render/paint/painters.h"

#define HALO 0.035
#define TINT_ALPHA 0.24

/* Where a path crosses the side of its cell that lies towards `side`. */
static SwPoint
crossing (SwPoint centre, SwDirection side, double distance, double lane)
{
  return sw_point_move (sw_point_move (centre, side, distance),
                        sw_direction_dx (side) == 0 ? SW_RIGHT : SW_DOWN, lane);
}

static void
add_path_piece (const SwPen *pen, const SwSprite *sprite)
{
  const SwPathSprite *path = &sprite->path;

  /* A path begins clear of the face that it usually starts from, and ends inside its arrowhead. */
  const SwPoint start = crossing (sprite->at, path->in, path->starts ? 0.45 : -0.5, path->lane_in);
  const SwPoint end = crossing (sprite->at, path->out, path->ends ? -0.1 : 0.5, path->lane_out);

  cairo_move_to (pen->cr, start.x, start.y);
  if (path->in == path->out)
    {
      const double pull = path->starts || path->ends ? 0 : 0.5;
      const SwPoint first = sw_point_move (start, path->in, pull);
      const SwPoint second = sw_point_move (end, path->in, -pull);

      cairo_curve_to (pen->cr, first.x, first.y, second.x, second.y, end.x, end.y);
      return;
    }

  const SwPoint corner =
      sw_direction_dx (path->in) == 0 ? (SwPoint){ start.x, end.y } : (SwPoint){ end.x, start.y };

  sw_pen_bend (pen, corner, end);
}

static void
paint_arrowhead (const SwPen *pen, const SwSprite *sprite, SwColor color)
{
  const SwPathSprite *path = &sprite->path;
  const double size = path->ends ? 0.28 : 0.09 + path->width;
  const SwPoint base = crossing (sprite->at, path->in, -size / 2, path->lane_in);
  const SwDirection across = sw_direction_turn (path->in, 1);
  const SwPoint corners[] = {
    sw_point_move (base, across, -0.62 * size),
    sw_point_move (base, path->in, size),
    sw_point_move (base, across, 0.62 * size),
  };

  sw_pen_polyline (pen, corners, G_N_ELEMENTS (corners));
  cairo_close_path (pen->cr);
  sw_pen_fill_edged (pen, color, pen->palette->on_tone, HALO);
}

/* Piece by piece in the order walked, so that a later stretch bridges an earlier one. */
void
sw_paint_path (const SwPen *pen, const SwSprite *sprites, int count)
{
  const SwColor color = pen->palette->tones[sprites->tone];

  for (int i = 0; i < count; i++)
    {
      const SwPathSprite *path = &sprites[i].path;

      cairo_set_line_cap (pen->cr, CAIRO_LINE_CAP_BUTT);
      add_path_piece (pen, &sprites[i]);
      sw_pen_stroke (pen, pen->palette->on_tone, path->width + 2 * MIN (HALO, path->width / 3));
      if (path->ends || path->points)
        paint_arrowhead (pen, &sprites[i], color);

      cairo_set_line_cap (pen->cr, CAIRO_LINE_CAP_ROUND);
      add_path_piece (pen, &sprites[i]);
      sw_pen_stroke (pen, color, path->width);
    }
}

static void
fill_with_halo (const SwPen *pen, SwTone tone, double halo)
{
  sw_pen_fill_edged (pen, pen->palette->tones[tone], pen->palette->on_tone, halo);
}

void
sw_paint_step (const SwPen *pen, const SwSprite *sprite)
{
  const double size = sprite->label.size;

  sw_pen_disc (pen, SW_ORIGIN, size / 2);
  fill_with_halo (pen, sprite->tone, HALO);
  sw_pen_text (pen, sprite->label.text, 0.7 * size, 0.8 * size, pen->palette->on_tone);
}

void
sw_paint_label (const SwPen *pen, const SwSprite *sprite)
{
  const double height = sprite->label.size;
  const double padding = 0.24 * height;
  const double room = sprite->bounds.right - sprite->bounds.left - 2 * (padding + HALO);
  const double text_width = sw_pen_measure_text (pen, sprite->label.text, 0.74 * height);
  const double half_width = MAX (height / 2, MIN (text_width, room) / 2 + padding);

  sw_pen_rounded_box (pen, (SwBox){ -half_width, -height / 2, half_width, height / 2 },
                      0.4 * height);
  fill_with_halo (pen, sprite->tone, HALO);
  sw_pen_text (pen, sprite->label.text, 0.74 * height, room, pen->palette->on_tone);
}

void
sw_paint_outline (const SwPen *pen, const SwSprite *sprite)
{
  const double width = pen->detailed ? 0.07 : 0.14;
  const SwBox box = sw_box_around (SW_ORIGIN, 0.475 - width / 2);

  sw_pen_rounded_box (pen, box, 0.17);
  sw_pen_stroke (pen, pen->palette->on_tone, width + 0.045);
  sw_pen_rounded_box (pen, box, 0.17);
  sw_pen_stroke (pen, pen->palette->tones[sprite->tone], width);
}

void
sw_paint_tint (const SwPen *pen, const SwSprite *sprite)
{
  sw_pen_rounded_box (pen, sw_box_around (SW_ORIGIN, 0.46), 0.17);
  sw_color_set_alpha (pen->cr, pen->palette->tones[sprite->tone], TINT_ALPHA);
  cairo_fill (pen->cr);
}

static void
add_glyph_shape (const SwPen *pen, SwGlyph glyph)
{
  if (glyph == SW_GLYPH_LOSING)
    sw_pen_rounded_box (pen, sw_box_around (SW_ORIGIN, 0.44), 0.14);
  else if (glyph == SW_GLYPH_DETOUR)
    {
      const double radius = 0.1;
      const SwPoint corners[] = { { 0, -0.38 }, { 0.4, 0.34 }, { -0.4, 0.34 } };

      cairo_new_sub_path (pen->cr);
      for (int i = 0; i < 3; i++)
        cairo_arc (pen->cr, corners[i].x, corners[i].y, radius, (4 * i - 5) * G_PI / 6,
                   (4 * i - 1) * G_PI / 6);
      cairo_close_path (pen->cr);
    }
  else
    sw_pen_disc (pen, SW_ORIGIN, 0.48);
}

static void
add_glyph_sign (const SwPen *pen, SwGlyph glyph)
{
  switch (glyph)
    {
    case SW_GLYPH_BEST:
      sw_pen_polyline (pen, (SwPoint[]){ { -0.22, 0.02 }, { -0.06, 0.18 }, { 0.22, -0.15 } }, 3);
      break;
    case SW_GLYPH_DETOUR:
      sw_pen_polyline (pen, (SwPoint[]){ { 0, -0.17 }, { 0, 0.07 } }, 2);
      sw_pen_polyline (pen, (SwPoint[]){ { 0, 0.26 }, { 0, 0.27 } }, 2);
      break;
    case SW_GLYPH_LOSING:
      sw_pen_polyline (pen, (SwPoint[]){ { -0.18, -0.18 }, { 0.18, 0.18 } }, 2);
      sw_pen_polyline (pen, (SwPoint[]){ { 0.18, -0.18 }, { -0.18, 0.18 } }, 2);
      break;
    case SW_GLYPH_UNKNOWN:
      cairo_arc (pen->cr, 0, -0.11, 0.125, G_PI, 2.3 * G_PI);
      cairo_line_to (pen->cr, 0, 0.06);
      sw_pen_polyline (pen, (SwPoint[]){ { 0, 0.23 }, { 0, 0.24 } }, 2);
      break;
    }
}

/* In a square of side 1. */
static void
paint_glyph (const SwPen *pen, SwGlyph glyph, SwTone tone, double halo)
{
  const bool hollow = glyph == SW_GLYPH_UNKNOWN;

  add_glyph_shape (pen, glyph);
  fill_with_halo (pen, tone, halo);
  if (hollow)
    {
      sw_pen_disc (pen, SW_ORIGIN, 0.39);
      sw_pen_fill (pen, pen->palette->on_tone);
    }

  add_glyph_sign (pen, glyph);
  sw_pen_stroke (pen, hollow ? pen->palette->tones[tone] : pen->palette->on_tone,
                 hollow ? 0.1 : 0.125);
}

void
sw_paint_glyph (const SwPen *pen, const SwSprite *sprite)
{
  cairo_scale (pen->cr, sprite->label.size, sprite->label.size);
  paint_glyph (pen, sprite->label.glyph, sprite->tone, HALO / sprite->label.size);
}

void
sw_glyph_paint (cairo_t *cr, const SwPalette *palette, SwGlyph glyph, cairo_rectangle_t area)
{
  const SwLayout layout = { area.x + area.width / 2, area.y + area.height / 2,
                            MIN (area.width, area.height) };

  if (layout.cell <= 0)
    return;

  const SwPen pen = sw_pen_begin (cr, palette, layout);

  paint_glyph (&pen, glyph, sw_glyph_get_tone (glyph), 0);
  sw_pen_end (&pen);
}
