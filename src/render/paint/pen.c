#include "render/paint/pen.h"

#include <math.h>

#define MIN_DETAILED_CELL 16
#define FONT "Cantarell"

/* Control points this far towards a square corner make a curve a quarter of a circle. */
#define ROUND_PULL 0.5523

/* The height of a digit as a share of the font's size. Centring on it keeps a row of labels level.
 */
#define DIGIT_HEIGHT 0.69

SwPen
sw_pen_begin (cairo_t *cr, const SwPalette *palette, SwLayout layout)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, layout.left, layout.top);
  cairo_scale (cr, layout.cell, layout.cell);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_dash (cr, NULL, 0, 0);

  SwPen pen = { cr, palette, .detailed = layout.cell >= MIN_DETAILED_CELL };
  SwBox *box = &pen.visible;

  cairo_clip_extents (cr, &box->left, &box->top, &box->right, &box->bottom);
  return pen;
}

void
sw_pen_end (const SwPen *pen)
{
  cairo_restore (pen->cr);
}

void
sw_pen_disc (const SwPen *pen, SwPoint centre, double radius)
{
  sw_pen_rounded_box (pen, sw_box_around (centre, radius), radius);
}

void
sw_pen_ellipse (const SwPen *pen, SwPoint centre, double half_width, double half_height,
                double angle)
{
  cairo_save (pen->cr);
  cairo_translate (pen->cr, centre.x, centre.y);
  cairo_rotate (pen->cr, angle);
  cairo_scale (pen->cr, half_width, half_height);
  sw_pen_disc (pen, SW_ORIGIN, 1);
  cairo_restore (pen->cr);
}

static void
add_corner (const SwPen *pen, SwPoint corner, SwDirection in, double radius)
{
  /* Not cairo_arc(), which spends far longer on the same curve. */
  const SwDirection out = sw_direction_turn (in, 1);
  const SwPoint start = sw_point_move (corner, in, -radius);
  const SwPoint first = sw_point_move (start, in, ROUND_PULL * radius);
  const SwPoint end = sw_point_move (corner, out, radius);
  const SwPoint second = sw_point_move (end, out, -ROUND_PULL * radius);

  cairo_line_to (pen->cr, start.x, start.y);
  cairo_curve_to (pen->cr, first.x, first.y, second.x, second.y, end.x, end.y);
}

void
sw_pen_rounded_box (const SwPen *pen, SwBox box, double radius)
{
  cairo_new_sub_path (pen->cr);
  add_corner (pen, (SwPoint){ box.left, box.top }, SW_UP, radius);
  add_corner (pen, (SwPoint){ box.right, box.top }, SW_RIGHT, radius);
  add_corner (pen, (SwPoint){ box.right, box.bottom }, SW_DOWN, radius);
  add_corner (pen, (SwPoint){ box.left, box.bottom }, SW_LEFT, radius);
  cairo_close_path (pen->cr);
}

void
sw_pen_capsule (const SwPen *pen, SwPoint from, double from_radius, SwPoint to, double to_radius)
{
  const double length = hypot (to.x - from.x, to.y - from.y);

  if (length <= fabs (from_radius - to_radius))
    {
      sw_pen_disc (pen, from_radius > to_radius ? from : to, MAX (from_radius, to_radius));
      return;
    }

  const double angle = atan2 (to.y - from.y, to.x - from.x);
  const double spread = acos ((from_radius - to_radius) / length);

  cairo_new_sub_path (pen->cr);
  cairo_arc (pen->cr, to.x, to.y, to_radius, angle - spread, angle + spread);
  cairo_arc (pen->cr, from.x, from.y, from_radius, angle + spread, angle - spread + 2 * G_PI);
  cairo_close_path (pen->cr);
}

void
sw_pen_star (const SwPen *pen, SwPoint centre, int points, double outer, double inner)
{
  cairo_new_sub_path (pen->cr);
  for (int i = 0; i < 2 * points; i++)
    {
      const double angle = i * G_PI / points - G_PI_2;
      const SwPoint corner = sw_point_move_at_angle (centre, angle, i % 2 == 0 ? outer : inner);

      cairo_line_to (pen->cr, corner.x, corner.y);
    }
  cairo_close_path (pen->cr);
}

void
sw_pen_polyline (const SwPen *pen, const SwPoint *points, int count)
{
  cairo_new_sub_path (pen->cr);
  for (int i = 0; i < count; i++)
    cairo_line_to (pen->cr, points[i].x, points[i].y);
}

void
sw_pen_chevron (const SwPen *pen, SwPoint centre, double angle, double half_width)
{
  const double half_depth = 0.42 * half_width;
  const SwPoint back = sw_point_move_at_angle (centre, angle, -half_depth);
  const SwPoint points[] = {
    sw_point_move_at_angle (back, angle - G_PI_2, half_width),
    sw_point_move_at_angle (centre, angle, half_depth),
    sw_point_move_at_angle (back, angle + G_PI_2, half_width),
  };

  sw_pen_polyline (pen, points, G_N_ELEMENTS (points));
}

void
sw_pen_bend (const SwPen *pen, SwPoint control, SwPoint end)
{
  const double pull = ROUND_PULL;
  SwPoint start;

  cairo_get_current_point (pen->cr, &start.x, &start.y);
  cairo_curve_to (pen->cr, start.x + (control.x - start.x) * pull,
                  start.y + (control.y - start.y) * pull, end.x + (control.x - end.x) * pull,
                  end.y + (control.y - end.y) * pull, end.x, end.y);
}

void
sw_pen_fill (const SwPen *pen, SwColor color)
{
  sw_color_set (pen->cr, color);
  cairo_fill (pen->cr);
}

void
sw_pen_stroke (const SwPen *pen, SwColor color, double width)
{
  sw_color_set (pen->cr, color);
  cairo_set_line_width (pen->cr, width);
  cairo_stroke (pen->cr);
}

void
sw_pen_fill_edged (const SwPen *pen, SwColor color, SwColor edge, double width)
{
  sw_color_set (pen->cr, edge);
  cairo_set_line_width (pen->cr, 2 * width);
  cairo_stroke_preserve (pen->cr);
  sw_pen_fill (pen, color);
}

double
sw_pen_measure_text (const SwPen *pen, const char *text, double size)
{
  cairo_font_options_t *options = cairo_font_options_create ();
  cairo_text_extents_t extents;

  /* Unhinted text keeps its shape and width at every scale. */
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_set_font_options (pen->cr, options);
  cairo_font_options_destroy (options);

  cairo_select_font_face (pen->cr, FONT, CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (pen->cr, size);
  cairo_text_extents (pen->cr, text, &extents);
  return extents.x_advance;
}

void
sw_pen_text (const SwPen *pen, const char *text, double size, double max_width, SwColor color)
{
  const double width = sw_pen_measure_text (pen, text, size);
  const double scale = width > max_width ? max_width / width : 1;

  /* As outlines, because glyphs would be snapped to whole pixels and sit off centre. */
  cairo_set_font_size (pen->cr, size * scale);
  cairo_move_to (pen->cr, -width * scale / 2, size * scale * DIGIT_HEIGHT / 2);
  cairo_text_path (pen->cr, text);
  sw_pen_fill (pen, color);
}
