/* The snake's body. Its pieces are filled together, one coat at a time, so that no joint shows.
 *
 * Nothing here depends on how far a piece is from the head. The middle of a moving snake therefore
 * keeps its pixels, and only the two ends are painted again. */
#include "render/paint/painters.h"

#include "render/timing.h"

#include <math.h>

#define BODY_RADIUS 0.3
#define TIP_RADIUS 0.09
#define BULGE_RADIUS 0.135
#define EDGE 0.034
#define GHOST_ALPHA 0.55

/* A shaped piece is made of this many links for a whole cell. */
#define LINKS_STRAIGHT 1
#define LINKS_CURVED 3
#define LINKS_TIGHT 5

/* A step along a course that is short enough to give a slope. */
#define NUDGE 1e-4

/* One coat of paint: the silhouette with each radius scaled and then grown, and moved down. */
typedef struct
{
  double scale;
  double growth;
  double drop;
} Coat;

static double
coat_radius (Coat coat, double radius)
{
  return radius * coat.scale + coat.growth;
}

static double
swell_at (const SwBodySprite *body, double along)
{
  return BULGE_RADIUS * body->bulge * sin (along * G_PI) * sin (along * G_PI);
}

static double
radius_at (const SwBodySprite *body, double along)
{
  const double taper = sw_clamp_unit (sw_lerp (body->taper_in, body->taper_out, along));

  return sw_lerp (TIP_RADIUS, BODY_RADIUS, sw_ease (SW_EASING_OUT, taper)) + swell_at (body, along);
}

/* On a turn a bulge leans outwards, where there is room for it. */
static SwPoint
point_at (const SwBodySprite *body, SwPoint centre, double along)
{
  const double lean = 0.6 * swell_at (body, along);
  const SwPoint point = sw_course_get_point (&body->course, centre, along);

  return sw_point_move (sw_point_move (point, body->course.in, lean), body->course.out, -lean);
}

static void
add_plain_piece (const SwPen *pen, const SwCourse *course, SwPoint centre, double radius)
{
  if (course->in == course->out)
    {
      const bool level = sw_direction_dy (course->in) == 0;
      const double half_width = level ? 0.5 : radius;
      const double half_height = level ? radius : 0.5;

      cairo_rectangle (pen->cr, centre.x - half_width, centre.y - half_height, 2 * half_width,
                       2 * half_height);
      return;
    }

  const SwPoint pivot = sw_point_move (sw_point_move (centre, course->in, -0.5), course->out, 0.5);
  const bool clockwise = course->out == sw_direction_turn (course->in, 1);
  const double start = sw_direction_angle (course->in) - (clockwise ? G_PI_2 : 0);

  cairo_new_sub_path (pen->cr);
  cairo_arc (pen->cr, pivot.x, pivot.y, 0.5 + radius, start, start + G_PI_2);
  cairo_arc_negative (pen->cr, pivot.x, pivot.y, 0.5 - radius, start + G_PI_2, start);
  cairo_close_path (pen->cr);
}

static SwPoint
side_at (const SwBodySprite *body, SwPoint centre, double along, double side, Coat coat)
{
  const SwPoint middle = point_at (body, centre, along);
  const SwPoint heading = sw_course_get_heading (&body->course, along);
  const double distance = side * coat_radius (coat, radius_at (body, along));

  return (SwPoint){ middle.x - heading.y * distance, middle.y + heading.x * distance };
}

/* Runs forwards along the left side, -1, or backwards along the right, 1. */
static void
add_side (const SwPen *pen, const SwBodySprite *body, SwPoint centre, int side, Coat coat)
{
  const bool curved = body->course.in != body->course.out || body->bulge > 0;
  const int links = curved ? LINKS_CURVED : LINKS_STRAIGHT;
  const double first = side < 0 ? body->from : body->to;
  const double stride = -side * (body->to - body->from) / links;
  const double pull = 1 / (3 * NUDGE);
  SwPoint start = side_at (body, centre, first, side, coat);

  cairo_line_to (pen->cr, start.x, start.y);
  for (int i = 0; i < links; i++)
    {
      const SwPoint leaving = side_at (body, centre, first + (i + NUDGE) * stride, side, coat);
      const SwPoint arriving = side_at (body, centre, first + (i + 1 - NUDGE) * stride, side, coat);
      const SwPoint end = side_at (body, centre, first + (i + 1) * stride, side, coat);

      cairo_curve_to (pen->cr, sw_lerp (start.x, leaving.x, pull),
                      sw_lerp (start.y, leaving.y, pull), sw_lerp (end.x, arriving.x, pull),
                      sw_lerp (end.y, arriving.y, pull), end.x, end.y);
      start = end;
    }
}

static void
add_shaped_piece (const SwPen *pen, const SwBodySprite *body, SwPoint centre, Coat coat)
{
  cairo_new_sub_path (pen->cr);
  add_side (pen, body, centre, -1, coat);
  add_side (pen, body, centre, 1, coat);
  cairo_close_path (pen->cr);
}

/* The inner side of a turn that is tighter than the body is wide would cross itself. */
static void
add_tight_piece (const SwPen *pen, const SwBodySprite *body, SwPoint centre, Coat coat)
{
  const int links = (int) ceil ((body->to - body->from) * LINKS_TIGHT);

  for (int i = 0; i < links; i++)
    {
      const double from = sw_lerp (body->from, body->to, (double) i / links);
      const double to = sw_lerp (body->from, body->to, (double) (i + 1) / links);

      sw_pen_capsule (pen, point_at (body, centre, from),
                      coat_radius (coat, radius_at (body, from)), point_at (body, centre, to),
                      coat_radius (coat, radius_at (body, to)));
    }
}

/* The curl of tail that a snake of one has within its own cell, looking to the right. */
static void
add_stub (const SwPen *pen, double size, Coat coat)
{
  static const struct
  {
    SwPoint at;
    double radius;
  } joints[] = {
    { { 0, 0 }, 0.2 },          { { -0.2, 0.03 }, 0.16 },   { { -0.3, -0.01 }, 0.125 },
    { { -0.365, -0.1 }, 0.09 }, { { -0.375, -0.2 }, 0.06 }, { { -0.34, -0.31 }, 0.035 },
  };

  for (gsize i = 1; i < G_N_ELEMENTS (joints); i++)
    sw_pen_capsule (pen, (SwPoint){ joints[i - 1].at.x * size, joints[i - 1].at.y * size },
                    MAX (coat_radius (coat, joints[i - 1].radius), 0),
                    (SwPoint){ joints[i].at.x * size, joints[i].at.y * size },
                    MAX (coat_radius (coat, joints[i].radius), 0));
}

static void
add_head (const SwPen *pen, const SwBodySprite *head, SwPoint centre, Coat coat)
{
  const double size = sw_head_get_size (head);
  const double forward = sw_head_get_offset (head);

  cairo_save (pen->cr);
  cairo_translate (pen->cr, centre.x, centre.y);
  cairo_rotate (pen->cr, head->angle);
  sw_pen_capsule (pen, (SwPoint){ forward - 0.04 * size, 0 }, coat_radius (coat, 0.395 * size),
                  (SwPoint){ forward + 0.14 * size, 0 }, coat_radius (coat, 0.28 * size));
  if (head->stub > 0)
    add_stub (pen, head->stub, coat);
  cairo_restore (pen->cr);
}

static void
add_coat (const SwPen *pen, const SwSprite *sprites, int count, Coat coat)
{
  for (int i = 0; i < count; i++)
    {
      const SwBodySprite *body = &sprites[i].body;
      const SwPoint centre = sw_point_move (sprites[i].at, SW_DOWN, coat.drop);

      switch (body->part)
        {
        case SW_PART_PLAIN:
          add_plain_piece (pen, &body->course, centre, coat_radius (coat, BODY_RADIUS));
          break;
        case SW_PART_SHAPED:
          add_shaped_piece (pen, body, centre, coat);
          break;
        case SW_PART_TIGHT:
          add_tight_piece (pen, body, centre, coat);
          break;
        case SW_PART_CAP:
          sw_pen_disc (pen, centre, coat_radius (coat, radius_at (body, 0)));
          break;
        case SW_PART_HEAD:
          add_head (pen, body, centre, coat);
          break;
        }
    }
}

static void
fill_coat (const SwPen *pen, const SwSprite *sprites, int count, Coat coat, SwColor color)
{
  add_coat (pen, sprites, count, coat);
  sw_pen_fill (pen, color);
}

/* The markings point to the head, so that a coil can be followed at a glance. */
static void
add_marking (const SwPen *pen, const SwSprite *sprite, double along)
{
  const SwBodySprite *body = &sprite->body;
  const double room = sw_smooth_step (0.1, 0.4, sw_lerp (body->taper_in, body->taper_out, along))
                      * sw_smooth_step (0, SW_MARKING_FADE, body->marked_to - along);
  const double size = 0.55 * (radius_at (body, along) - swell_at (body, along)) * room;
  const SwPoint centre = point_at (body, sprite->at, along);

  if (room < 0.05 || !sw_box_overlaps (pen->visible, sw_box_around (centre, 0.22)))
    return;

  const SwPoint ahead = sw_course_get_heading (&body->course, along);

  cairo_save (pen->cr);
  cairo_transform (pen->cr, &(cairo_matrix_t){ ahead.x * size, ahead.y * size, -ahead.y * size,
                                               ahead.x * size, centre.x, centre.y });
  cairo_move_to (pen->cr, -0.55, -1);
  cairo_curve_to (pen->cr, 0.05, -0.85, 0.55, -0.4, 0.8, 0);
  cairo_curve_to (pen->cr, 0.55, 0.4, 0.05, 0.85, -0.55, 1);
  cairo_line_to (pen->cr, -0.05, 0);
  cairo_close_path (pen->cr);
  cairo_restore (pen->cr);
}

/* Between two close colours, the cheaper smoothing looks the same. */
static void
fill_soft_coat (const SwPen *pen, const SwSprite *sprites, int count, Coat coat, SwColor color)
{
  cairo_save (pen->cr);
  cairo_set_antialias (pen->cr, CAIRO_ANTIALIAS_FAST);
  fill_coat (pen, sprites, count, coat, color);
  cairo_restore (pen->cr);
}

const SwShades *
sw_pen_get_skin (const SwPen *pen, SwMood mood)
{
  return mood == SW_MOOD_LOST ? &pen->palette->beaten_snake : &pen->palette->snake;
}

void
sw_paint_body (const SwPen *pen, const SwSprite *sprites, int count)
{
  const SwShades *skin = sw_pen_get_skin (pen, sprites->body.mood);

  if (!pen->detailed)
    {
      fill_coat (pen, sprites, count, (Coat){ 1, 2 * EDGE, 0 }, skin->shade);
      fill_coat (pen, sprites, count, (Coat){ 1, 0, 0 }, skin->base);
      return;
    }

  fill_soft_coat (pen, sprites, count, (Coat){ 1, EDGE, 0.07 }, pen->palette->shadow);
  fill_coat (pen, sprites, count, (Coat){ 1, EDGE, 0 }, skin->shade);
  fill_coat (pen, sprites, count, (Coat){ 1, 0, 0 }, sw_color_mix (skin->base, skin->shade, 0.25));
  fill_soft_coat (pen, sprites, count, (Coat){ 1, -0.04, -0.04 }, skin->base);

  for (int i = 0; i < count; i++)
    if (sprites[i].body.part != SW_PART_HEAD)
      {
        add_marking (pen, &sprites[i], 0.25);
        add_marking (pen, &sprites[i], 0.75);
      }
  sw_pen_fill (pen, skin->light);
}

void
sw_paint_ghost (const SwPen *pen, const SwSprite *sprites, int count)
{
  add_coat (pen, sprites, count, (Coat){ 0.85, EDGE, 0 });
  sw_color_set_alpha (pen->cr, pen->palette->tones[sprites->tone], GHOST_ALPHA);
  cairo_fill (pen->cr);
  add_coat (pen, sprites, count, (Coat){ 0.85, -0.02, 0 });
  sw_color_set_alpha (pen->cr, pen->palette->on_tone, 0.4);
  cairo_fill (pen->cr);

  for (int i = 0; i < count; i++)
    if (sprites[i].body.part == SW_PART_HEAD)
      sw_paint_ghost_eyes (pen, &sprites[i]);
}

/* A dotted ring round the tail's tip: that cell is free for the next move. */
void
sw_paint_footprint (const SwPen *pen, const SwSprite *sprite)
{
  const int dots = 12;

  if (!pen->detailed)
    {
      sw_pen_disc (pen, SW_ORIGIN, 0.35);
      sw_pen_stroke (pen, pen->palette->snake.base, 0.06);
      return;
    }

  for (int i = 0; i < dots; i++)
    sw_pen_disc (pen, sw_point_move_at_angle (SW_ORIGIN, (i + 0.5) * 2 * G_PI / dots, 0.36), 0.032);
  sw_pen_fill (pen, sw_color_mix (pen->palette->snake.base, pen->palette->ground[0], 0.2));
}

void
sw_paint_count (const SwPen *pen, const SwSprite *sprite)
{
  sw_pen_disc (pen, SW_ORIGIN, 0.25);
  sw_pen_fill (pen, pen->palette->snake.shade);
  sw_pen_text (pen, sprite->label.text, 0.36, 0.42, pen->palette->eye);
}
