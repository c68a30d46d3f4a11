#include "render/meadow/figures.h"

/* How much larger a thing looks for each unit that it is off the ground. */
#define GROWTH_WITH_HEIGHT 0.06

#define SHADE_DEPTH 0.26
#define SHINE 0.2

/* A dark edge sets a green crown off from the grass. */
#define EDGE_DEPTH 0.45
#define EDGE_WIDTH 0.05

static const SwColor SHADE = SW_RGB (0x14284a);
static const SwColor SUNLIGHT = SW_RGB (0xfff8d6);

/* The origin is at the prop, which faces up. `sun` is the direction of the light there. */
typedef struct
{
  const SwPen *pen;
  const SwProp *prop;
  SwVec sun;
} Figure;

static void
trace_polygon (cairo_t *cr, SwVec centre, int corners, double radius)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < corners; i++)
    {
      const SwVec corner =
          sw_vec_advance (centre, sw_vec_from_yaw (2 * G_PI * i / corners), radius);

      cairo_line_to (cr, corner.x, corner.y);
    }
  cairo_close_path (cr);
}

/* A low cone, each side lit by how far it faces the sun. */
static void
paint_facets (const Figure *figure, SwVec centre, int sides, double radius, SwColor color)
{
  cairo_t *cr = figure->pen->cr;

  trace_polygon (cr, centre, sides, radius);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
  sw_pen_fill_edged (figure->pen, color, sw_color_mix (color, SHADE, EDGE_DEPTH), EDGE_WIDTH);

  for (int i = 0; i < sides; i++)
    {
      const double turn = 2 * G_PI / sides;
      const double lit = sw_vec_dot (sw_vec_from_yaw ((i + 0.5) * turn), figure->sun);
      const SwVec from = sw_vec_advance (centre, sw_vec_from_yaw (i * turn), radius);
      const SwVec to = sw_vec_advance (centre, sw_vec_from_yaw ((i + 1) * turn), radius);

      cairo_move_to (cr, centre.x, centre.y);
      cairo_line_to (cr, from.x, from.y);
      cairo_line_to (cr, to.x, to.y);
      sw_pen_fill (figure->pen, lit > 0 ? sw_color_mix (color, SUNLIGHT, SHINE * lit)
                                        : sw_color_mix (color, SHADE, -SHADE_DEPTH * lit));
    }
}

static void
paint_apple (const Figure *figure)
{
  const SwPen *pen = figure->pen;

  sw_pen_disc (pen, SW_ORIGIN, 0.5);
  sw_pen_fill (pen, figure->prop->tint);
  sw_pen_disc (pen, sw_point_from_vec (sw_vec_scale (figure->sun, 0.24)), 0.13);
  sw_pen_fill (pen, sw_color_mix (figure->prop->tint, SUNLIGHT, 0.6));
  sw_pen_ellipse (pen, (SwPoint){ 0, -0.36 }, 0.13, 0.3, 0);
  sw_pen_fill (pen, sw_meadow_colors.leaf);
}

static void
paint_pine (const Figure *figure)
{
  const SwColor tint = figure->prop->tint;

  paint_facets (figure, (SwVec){ 0, 0 }, 7, 1.35, tint);
  paint_facets (figure, (SwVec){ 0, 0 }, 5, 0.8, sw_color_mix (tint, SUNLIGHT, 0.12));
}

static void
paint_oak (const Figure *figure)
{
  const SwColor tint = figure->prop->tint;

  paint_facets (figure, (SwVec){ 0.7, 0.3 }, 6, 0.8, sw_color_mix (tint, SHADE, 0.1));
  paint_facets (figure, (SwVec){ -0.6, -0.5 }, 5, 0.8, sw_color_mix (tint, SHADE, 0.1));
  paint_facets (figure, (SwVec){ 0, 0 }, 7, 1.15, tint);
}

static void
paint_birch (const Figure *figure)
{
  paint_facets (figure, (SwVec){ 0, 0 }, 6, 1.05, figure->prop->tint);
}

static void
paint_rock (const Figure *figure)
{
  paint_facets (figure, (SwVec){ 0, 0 }, 5, 1, figure->prop->tint);
  trace_polygon (figure->pen->cr, (SwVec){ 0.05, -0.05 }, 5, 0.52);
  sw_pen_fill (figure->pen, sw_color_mix (figure->prop->tint, SUNLIGHT, 0.3));
}

static void
paint_fence (const Figure *figure)
{
  cairo_rectangle (figure->pen->cr, -0.1, -SW_PROP_FENCE_LENGTH, 0.2, SW_PROP_FENCE_LENGTH);
  cairo_rectangle (figure->pen->cr, -0.25, -0.25, 0.5, 0.5);
  sw_pen_fill (figure->pen, figure->prop->tint);
}

static void
paint_tuft (const Figure *figure)
{
  sw_pen_star (figure->pen, SW_ORIGIN, 3, 0.32, 0.08);
  sw_pen_fill (figure->pen, figure->prop->tint);
}

static void
paint_flower (const Figure *figure)
{
  sw_pen_star (figure->pen, SW_ORIGIN, 5, 0.22, 0.12);
  sw_pen_fill (figure->pen, figure->prop->tint);
}

static void
paint_block (const Figure *figure)
{
  const double side = SW_PROP_BLOCK_WIDTH / 2, end = SW_PROP_BLOCK_LENGTH / 2;

  sw_pen_rounded_box (figure->pen, (SwBox){ -side, -end, side, end }, 0.16);
  sw_pen_fill (figure->pen, figure->prop->tint);
  trace_polygon (figure->pen->cr, (SwVec){ 0, 0.1 }, 4, 0.2);
  sw_pen_fill (figure->pen, sw_meadow_colors.marking);
}

static void
paint_head (const Figure *figure)
{
  sw_pen_rounded_box (figure->pen, (SwBox){ -0.58, -0.75, 0.58, 0.5 }, 0.36);
  sw_pen_fill (figure->pen, figure->prop->tint);
}

static void
paint_eyes (const Figure *figure)
{
  const double open = figure->prop->stretch;

  for (int side = -1; side <= 1; side += 2)
    {
      sw_pen_ellipse (figure->pen, (SwPoint){ side * 0.32, -0.15 }, 0.24, 0.26 * open, 0);
      sw_pen_fill (figure->pen, figure->prop->tint);
      sw_pen_ellipse (figure->pen, (SwPoint){ side * 0.32, -0.15 - 0.08 * open }, 0.13, 0.14 * open,
                      0);
      sw_pen_fill (figure->pen, sw_meadow_colors.pupil);
    }
}

static void
paint_tongue (const Figure *figure)
{
  static const SwPoint FORK[] = {
    { 0, -0.6 }, { 0, -1.15 }, { -0.14, -1.4 }, { 0, -1.15 }, { 0.14, -1.4 },
  };

  sw_pen_polyline (figure->pen, FORK, G_N_ELEMENTS (FORK));
  sw_pen_stroke (figure->pen, figure->prop->tint, 0.1);
}

static void
paint_bit (const Figure *figure)
{
  trace_polygon (figure->pen->cr, (SwVec){ 0, 0 }, 3, 0.2);
  sw_pen_fill (figure->pen, figure->prop->tint);
}

static const struct
{
  void (*paint) (const Figure *figure);
  int layer;
  double shadow_radius;
  double shadow_length;
} FIGURES[SW_N_PROP_KINDS] = {
  [SW_PROP_TUFT] = { paint_tuft, 0 },
  [SW_PROP_FLOWER] = { paint_flower, 0 },
  [SW_PROP_FENCE] = { paint_fence, 1, 0.25, 0.5 },
  [SW_PROP_ROCK] = { paint_rock, 1, 0.9, 0.45 },
  [SW_PROP_APPLE] = { paint_apple, 1, 0.48, 0.3 },
  [SW_PROP_BLOCK] = { paint_block, 2, 0.55, 0.25 },
  [SW_PROP_TONGUE] = { paint_tongue, 2 },
  [SW_PROP_HEAD] = { paint_head, 3, 0.65, 0.25 },
  [SW_PROP_EYES] = { paint_eyes, 3 },
  [SW_PROP_PINE] = { paint_pine, 4, 1.25, 0.9 },
  [SW_PROP_OAK] = { paint_oak, 4, 1.35, 1 },
  [SW_PROP_BIRCH] = { paint_birch, 4, 1, 1 },
  [SW_PROP_BIT] = { paint_bit, 5 },
};

int
sw_figure_get_layer (SwPropKind kind)
{
  return FIGURES[kind].layer;
}

void
sw_figure_trace_shadow (const SwPen *pen, const SwProp *prop, SwVec shadow_cast)
{
  const double length = FIGURES[prop->kind].shadow_length * prop->size + prop->height / 2;

  if (FIGURES[prop->kind].shadow_radius > 0)
    trace_polygon (pen->cr, sw_vec_advance (prop->pose.place, shadow_cast, length), 8,
                   FIGURES[prop->kind].shadow_radius * prop->size);
}

void
sw_figure_paint (const SwPen *pen, const SwProp *prop, SwVec shadow_cast)
{
  const double size = prop->size * (1 + GROWTH_WITH_HEIGHT * prop->height);
  const SwVec sun = sw_vec_unit (sw_vec_scale (shadow_cast, -1));
  const Figure figure = {
    pen,
    prop,
    { sw_vec_dot (sun, sw_vec_right (prop->pose.facing)), -sw_vec_dot (sun, prop->pose.facing) },
  };

  /* cairo cannot go on after a scale of zero. */
  if (size < 0.01)
    return;

  cairo_save (pen->cr);
  cairo_translate (pen->cr, prop->pose.place.x, prop->pose.place.y);
  cairo_rotate (pen->cr, sw_vec_get_yaw (prop->pose.facing));
  cairo_scale (pen->cr, size, size * prop->reach);
  FIGURES[prop->kind].paint (&figure);
  cairo_restore (pen->cr);
}
