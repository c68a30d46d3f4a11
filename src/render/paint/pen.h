/* What the painters share: a cairo context scaled to cells, and a few shapes. Shapes are added to
 * the path clockwise, so that those which overlap fill as one. */
#pragma once

#include "render/geometry.h"
#include "render/palette.h"

#define SW_ORIGIN ((SwPoint){ 0, 0 })

typedef struct
{
  cairo_t *cr;
  const SwPalette *palette;
  SwBox visible; /* from the board's corner */
  bool detailed; /* false where cells are so small that trimmings would only be noise */
} SwPen;

/* Saves the context until sw_pen_end(). Lines get round caps and joins. */
SwPen sw_pen_begin (cairo_t *cr, const SwPalette *palette, SwLayout layout);
void sw_pen_end (const SwPen *pen);

void sw_pen_disc (const SwPen *pen, SwPoint centre, double radius);
void sw_pen_ellipse (const SwPen *pen, SwPoint centre, double half_width, double half_height,
                     double angle);
void sw_pen_rounded_box (const SwPen *pen, SwBox box, double radius);

/* Two discs and all that lies between them. */
void sw_pen_capsule (const SwPen *pen, SwPoint from, double from_radius, SwPoint to,
                     double to_radius);
void sw_pen_star (const SwPen *pen, SwPoint centre, int points, double outer, double inner);
void sw_pen_polyline (const SwPen *pen, const SwPoint *points, int count);

/* An open arrowhead, for stroking. */
void sw_pen_chevron (const SwPen *pen, SwPoint centre, double angle, double half_width);

/* Bends from the current point towards `control` and on to `end`. */
void sw_pen_bend (const SwPen *pen, SwPoint control, SwPoint end);

void sw_pen_fill (const SwPen *pen, SwColor color);
void sw_pen_stroke (const SwPen *pen, SwColor color, double width);

/* Fills the path, inside an edge that reaches `width` beyond it. */
void sw_pen_fill_edged (const SwPen *pen, SwColor color, SwColor edge, double width);

double sw_pen_measure_text (const SwPen *pen, const char *text, double size);

/* Centred on the origin, and made smaller if it would be wider than `max_width`. */
void sw_pen_text (const SwPen *pen, const char *text, double size, double max_width, SwColor color);
