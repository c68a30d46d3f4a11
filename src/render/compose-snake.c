#include "render/compose.h"

#include <math.h>

#define MAX_TAPER_LENGTH 2.5
#define HEAD_CLEARANCE 0.3
#define LUNGE_DISTANCE 0.2
#define LUNGE_TURN 0.75

/* The head has finished turning after this share of a step. */
#define TURN_SHARE 0.6

/* How far each thing may stick out of its cell. */
#define CAP_REACH 0.4
#define SHADOW_REACH 0.07
#define TIP_REACH 0.22
#define SKULL_REACH 0.43
#define STUB_REACH 0.58
#define TONGUE_REACH 0.13

/* A snake as it is drawn in this frame. */
typedef struct
{
  const SwGrid *grid;
  const SwGlide *glide;
  double head;
  double tail;
  SwSpriteKind kind;
  SwTone tone;
  SwExpression expression;
} Figure;

static Figure
make_figure (const SwGrid *grid, const SwGlide *glide)
{
  return (Figure){ grid, glide, sw_glide_get_head (glide), sw_glide_get_tail (glide),
                   SW_SPRITE_BODY };
}

/* A turn tightens as an end comes near, so that the ends always pass through the middle of a cell,
 * which is where they come to rest. */
static SwCourse
get_course (const Figure *figure, int place)
{
  const SwDirection in = sw_glide_get_cell (figure->glide, place)->entered;
  const SwDirection out =
      place > figure->head ? sw_glide_get_cell (figure->glide, place - 1)->entered : in;
  const double room = MIN (place - figure->head, figure->tail - place);

  return (SwCourse){ in, out, in == out ? 0.5 : CLAMP (room, 0, 0.5) };
}

static SwPoint
get_point (const Figure *figure, double place)
{
  const int nearest = (int) lround (place);
  const SwCourse course = get_course (figure, nearest);
  const SwCell cell = sw_glide_get_cell (figure->glide, nearest)->cell;

  return sw_course_get_point (&course, sw_cell_centre (figure->grid, cell), nearest + 0.5 - place);
}

static double
get_taper_length (const Figure *figure)
{
  return CLAMP (figure->tail - figure->head, 1, MAX_TAPER_LENGTH);
}

static SwBox
stretch_box (SwBox box, SwDirection side, double distance)
{
  box.left -= side == SW_LEFT ? distance : 0;
  box.top -= side == SW_UP ? distance : 0;
  box.right += side == SW_RIGHT ? distance : 0;
  box.bottom += side == SW_DOWN ? distance : 0;
  return box;
}

/* Close bounds keep a piece out of the tiles beside it. */
static SwBox
get_piece_bounds (const SwBodySprite *body, SwBox box)
{
  const SwDirection back = sw_direction_opposite (body->course.in);
  const SwDirection out = body->course.out;

  if (back == SW_UP || out == SW_UP)
    box.top -= SHADOW_REACH;
  if (back == SW_DOWN || out == SW_DOWN || body->bulge > 0)
    box.bottom += SHADOW_REACH;
  if (body->part != SW_PART_TIGHT)
    return box;

  box = stretch_box (box, back, MAX (CAP_REACH - body->from, 0));
  return stretch_box (box, out, MAX (CAP_REACH - 1 + body->to, 0));
}

static SwPart
choose_part (const SwBodySprite *body)
{
  if (body->course.radius < 0.5)
    return SW_PART_TIGHT;

  return body->to < 1 || body->taper_in < 1 || body->bulge > 0 ? SW_PART_SHAPED : SW_PART_PLAIN;
}

/* Only a beaten snake changes colour, so only then is all of it painted again. */
static SwSprite *
add_body_sprite (GArray *sprites, const Figure *figure, SwPoint at, double reach)
{
  SwSprite *sprite = sw_sprites_add (sprites, figure->kind, at, reach);

  sprite->tone = figure->tone;
  sprite->body.mood = figure->expression.mood == SW_MOOD_LOST ? SW_MOOD_LOST : SW_MOOD_NORMAL;
  return sprite;
}

static void
add_piece (GArray *sprites, const Figure *figure, int place)
{
  const SwTrackCell *cell = sw_glide_get_cell (figure->glide, place);
  const double taper_length = get_taper_length (figure);
  const double behind = figure->tail - place - 0.5;
  const double room = MIN (place - figure->head, figure->tail - place);
  SwSprite *sprite =
      add_body_sprite (sprites, figure, sw_cell_centre (figure->grid, cell->cell), 0.5);
  SwBodySprite *body = &sprite->body;

  body->course = get_course (figure, place);
  body->from = MAX (-behind, 0);
  body->to = MIN (place + 0.5 - figure->head, 1);
  body->taper_in = MIN (behind / taper_length, 1);
  body->taper_out = body->taper_in < 1 ? (behind + 1) / taper_length : 1;
  body->bulge = cell->bulges ? sw_smooth_step (0, 1, room) : 0;
  body->marked_to =
      figure->expression.numbered ? 0 : MIN (place + 0.5 - figure->head - HEAD_CLEARANCE, 1);
  body->part = choose_part (body);

  sprite->bounds = get_piece_bounds (body, sprite->bounds);
  sw_sprites_wrap_last (sprites, figure->grid);
}

static void
add_cap (GArray *sprites, const Figure *figure, double place, double reach)
{
  SwSprite *sprite = add_body_sprite (sprites, figure, get_point (figure, place), reach);

  sprite->body.part = SW_PART_CAP;
  sprite->body.taper_in = (figure->tail - place) / get_taper_length (figure);
  sw_sprites_wrap_last (sprites, figure->grid);
}

static double
get_head_angle (const Figure *figure)
{
  const int ahead = (int) floor (figure->head);
  const SwDirection heading =
      ahead == 0 ? figure->glide->facing : sw_glide_get_cell (figure->glide, ahead)->entered;
  const SwDirection before = sw_glide_get_cell (figure->glide, ahead + 1)->entered;
  const double turned = sw_smooth_step (0, TURN_SHARE, ahead + 1 - figure->head);

  return sw_angle_mix (sw_direction_angle (heading), sw_direction_angle (before), 1 - turned);
}

/* Close enough that a head on a straight run leaves the rows beside it alone. */
static SwBox
get_head_bounds (const SwBodySprite *head, SwPoint at)
{
  const SwPoint skull = sw_point_move_at_angle (at, head->angle, -0.04);
  const SwPoint tongue = sw_point_move_at_angle (at, head->angle, 0.5);
  const SwBox box = sw_box_around (skull, head->stub > 0 ? STUB_REACH : SKULL_REACH);
  const SwBox snout = sw_box_around (sw_point_move_at_angle (at, head->angle, 0.14), 0.32);

  return sw_box_union (stretch_box (sw_box_union (box, snout), SW_DOWN, SHADOW_REACH),
                       sw_box_around (tongue, TONGUE_REACH));
}

static void
add_head (GArray *sprites, const Figure *figure, SwSpriteKind kind)
{
  const SwExpression *expression = &figure->expression;
  const SwPoint at = sw_point_move (get_point (figure, figure->head), expression->lunge_direction,
                                    LUNGE_DISTANCE * expression->lunge);
  SwSprite *sprite = sw_sprites_add (sprites, kind, at, 0);

  sprite->tone = figure->tone;
  sprite->body.part = SW_PART_HEAD;
  sprite->body.mood = expression->mood;
  sprite->body.angle =
      sw_angle_mix (get_head_angle (figure), sw_direction_angle (expression->lunge_direction),
                    LUNGE_TURN * expression->lunge);
  sprite->body.stub = sw_clamp_unit (1 - (figure->tail - figure->head));
  sprite->body.appetite = expression->appetite;
  sprite->bounds = get_head_bounds (&sprite->body, at);
  sw_sprites_wrap_last (sprites, figure->grid);
}

static void
add_silhouette (GArray *sprites, const Figure *figure)
{
  const int first = (int) floor (figure->head + 0.5);
  const int last = (int) ceil (figure->tail - 0.5);

  if (figure->tail > figure->head)
    {
      for (int place = first; place <= last; place++)
        add_piece (sprites, figure, place);

      add_cap (sprites, figure, figure->tail, TIP_REACH);

      /* A head that strikes out uncovers the end of the neck. */
      if (figure->expression.lunge > 0)
        add_cap (sprites, figure, figure->head, 0.5);
    }
  add_head (sprites, figure, figure->kind);
}

static void
add_counts (GArray *sprites, const Figure *figure)
{
  const int length = figure->glide->length;

  /* A number waits until the head has left its cell, so as not to cover the face. */
  for (int place = (int) ceil (MAX (figure->head, 0) + 0.6); place < length; place++)
    {
      SwSprite *sprite = sw_sprites_add (sprites, SW_SPRITE_COUNT, get_point (figure, place), 0.28);

      g_snprintf (sprite->label.text, sizeof sprite->label.text, "%d", length - place);
    }
}

void
sw_compose_snake (GArray *sprites, const SwGrid *grid, const SwGlide *glide,
                  SwExpression expression)
{
  Figure figure = make_figure (grid, glide);

  if (glide->length == 0)
    return;

  figure.expression = expression;
  if (glide->length > 1 && expression.mood == SW_MOOD_NORMAL)
    {
      sw_sprites_add (sprites, SW_SPRITE_FOOTPRINT, get_point (&figure, figure.tail), 0.4);
      sw_sprites_wrap_last (sprites, grid);
    }
  add_silhouette (sprites, &figure);
  add_head (sprites, &figure, SW_SPRITE_FACE);
  if (expression.numbered)
    add_counts (sprites, &figure);
}

void
sw_compose_ghost (GArray *sprites, const SwGrid *grid, const SwGlide *glide, SwTone tone)
{
  Figure figure = make_figure (grid, glide);

  figure.kind = SW_SPRITE_GHOST;
  figure.tone = tone;
  if (glide->length > 0)
    add_silhouette (sprites, &figure);
}
