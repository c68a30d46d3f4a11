#include "render/meadow/top-down.h"

#include "render/meadow/figures.h"

/* The widest prop, with its shadow. */
#define PROP_REACH 4.0

/* A scene seen only from above needs to show more round the snake than one seen in depth. */
#define MIN_SCENE_SPAN 15.0

#define NIGHT_VEIL 0.72

static const SwColor WILDERNESS = SW_RGB (0x4d9450);
static const SwColor MAP_FIELD = SW_RGB (0xd5e8ae);
static const SwColor MAP_TREE = SW_RGB (0x2d7350);
static const SwColor MAP_ROCK = SW_RGB (0x6b7080);
static const SwColor MAP_RIM = SW_RGB (0xfffaeb);

/* Puts `centre` in the middle, at `scale` pixels a unit, with `yaw` pointing up. */
static SwPen
begin (cairo_t *cr, SwPoint middle, double scale, SwVec centre, double yaw)
{
  const SwPen pen = sw_pen_begin (cr, NULL, (SwLayout){ middle.x, middle.y, scale });

  cairo_rotate (cr, -yaw);
  cairo_translate (cr, -centre.x, -centre.y);
  return pen;
}

/* Fills the path with grass, as far as the fence. */
static void
paint_ground (const SwPen *pen, const SwMeadowField *field, SwVec centre, double reach,
              SwColor grass)
{
  if (sw_vec_length (centre) + reach < field->radius)
    {
      sw_pen_fill (pen, grass);
      return;
    }

  cairo_save (pen->cr);
  cairo_clip_preserve (pen->cr);
  sw_pen_fill (pen, WILDERNESS);
  sw_pen_disc (pen, SW_ORIGIN, field->radius);
  sw_pen_fill (pen, grass);
  cairo_restore (pen->cr);
}

/* Apples are round, trees are triangles and rocks are squares, so none differs by colour alone.
 * `up` keeps them upright on the turning map. */
static void
paint_symbol (const SwPen *pen, const SwThing *thing, SwVec up)
{
  static const SwVec TRIANGLE[] = { { 0, 1.6 }, { 1.4, -1 }, { -1.4, -1 } };
  static const SwVec SQUARE[] = { { -0.9, 0.9 }, { 0.9, 0.9 }, { 0.9, -0.9 }, { -0.9, -0.9 } };
  const bool rock = thing->kind == SW_THING_ROCK;
  const SwVec *corners = rock ? SQUARE : TRIANGLE;

  if (thing->kind == SW_THING_APPLE)
    {
      sw_pen_disc (pen, sw_point_from_vec (thing->place), 1.15);
      sw_pen_fill (pen, sw_meadow_get_tint (SW_THING_APPLE, 0));
      return;
    }

  for (gsize i = 0; i < (rock ? G_N_ELEMENTS (SQUARE) : G_N_ELEMENTS (TRIANGLE)); i++)
    {
      const SwVec corner = sw_vec_advance (sw_vec_advance (thing->place, up, corners[i].y),
                                           sw_vec_right (up), corners[i].x);

      cairo_line_to (pen->cr, corner.x, corner.y);
    }
  sw_pen_fill (pen, rock ? MAP_ROCK : MAP_TREE);
}

static void
paint_map_snake (const SwPen *pen, const SwMeadowFrame *frame, SwMeadowPose head, double reach)
{
  static const SwPoint ARROW[] = { { 0, -3.6 }, { 2.5, 2.2 }, { 0, 1 }, { -2.5, 2.2 } };

  for (int index = 0; index < frame->meadow->length; index += 2)
    {
      const SwVec place = sw_meadow_get_block (frame->meadow, index, frame->lag).place;

      if (sw_vec_distance (place, head.place) < reach)
        cairo_line_to (pen->cr, place.x, place.y);
      else
        cairo_new_sub_path (pen->cr);
    }
  cairo_set_line_join (pen->cr, CAIRO_LINE_JOIN_BEVEL);
  sw_pen_stroke (pen, sw_meadow_colors.snake[0], 1.6);

  cairo_translate (pen->cr, head.place.x, head.place.y);
  cairo_rotate (pen->cr, sw_vec_get_yaw (head.facing));
  sw_pen_polyline (pen, ARROW, G_N_ELEMENTS (ARROW));
  cairo_close_path (pen->cr);
  sw_pen_fill_edged (pen, sw_meadow_colors.snake[0], MAP_RIM, 0.6);
}

static void
paint_map (cairo_t *cr, const SwMeadowFrame *frame, SwPoint middle)
{
  /* The rim is painted last and covers the symbols at the edge, which spares a slow round clip. */
  const double rim = 3, reach = SW_TOP_DOWN_MAP_REACH;
  const SwMeadowPose head = sw_meadow_get_block (frame->meadow, 0, frame->lag);
  const double scale = MIN (middle.x, middle.y) / (reach + rim);
  const SwPen pen = begin (cr, middle, scale, head.place, frame->camera.yaw);
  SwNearby nearby = sw_nearby_start (frame->meadow->field, head.place, reach + 1);

  sw_pen_disc (&pen, sw_point_from_vec (head.place), reach + rim / 2);
  paint_ground (&pen, frame->meadow->field, head.place, reach, MAP_FIELD);
  for (const SwThing *thing; (thing = sw_nearby_next (&nearby)) != NULL;)
    paint_symbol (&pen, thing, sw_vec_from_yaw (frame->camera.yaw));

  cairo_save (cr);
  paint_map_snake (&pen, frame, head, reach + rim / 2);
  cairo_restore (cr);

  sw_pen_disc (&pen, sw_point_from_vec (head.place), reach + rim / 2);
  sw_pen_stroke (&pen, MAP_RIM, rim);
  sw_pen_end (&pen);
}

static int
compare_layers (gconstpointer a, gconstpointer b)
{
  return sw_figure_get_layer (((const SwProp *) a)->kind)
         - sw_figure_get_layer (((const SwProp *) b)->kind);
}

static GArray *
list_props (const SwMeadowFrame *frame, SwVec half_size)
{
  GArray *props = g_array_new (FALSE, FALSE, sizeof (SwProp));
  guint kept = 0;

  sw_props_add_all (props, frame, sw_vec_length (half_size) + PROP_REACH);
  for (guint i = 0; i < props->len; i++)
    {
      const SwProp prop = g_array_index (props, SwProp, i);
      const SwVec offset = sw_vec_between (frame->camera.focus, prop.pose.place);

      if (fabs (offset.x) < half_size.x + PROP_REACH && fabs (offset.y) < half_size.y + PROP_REACH)
        g_array_index (props, SwProp, kept++) = prop;
    }

  /* The sort is stable, so the snake keeps its order. */
  g_array_sort (g_array_set_size (props, kept), compare_layers);
  return props;
}

static void
paint_scene (cairo_t *cr, const SwMeadowFrame *frame, SwPoint middle)
{
  const SwMeadowCamera camera = sw_meadow_frame_get_shaken_camera (frame);
  const SwMeadowLight light = sw_meadow_get_light (frame->daylight);
  const double span = MAX (sw_meadow_camera_get_span (&camera), MIN_SCENE_SPAN);
  const double scale = 2 * MIN (middle.x, middle.y) / span;
  const SwVec half_size = { middle.x / scale, middle.y / scale };
  g_autoptr (GArray) props = list_props (frame, half_size);
  const SwPen pen = begin (cr, middle, scale, camera.focus, 0);

  cairo_rectangle (cr, camera.focus.x - half_size.x, camera.focus.y - half_size.y, 2 * half_size.x,
                   2 * half_size.y);
  paint_ground (&pen, frame->meadow->field, camera.focus, sw_vec_length (half_size),
                sw_color_mix (sw_meadow_colors.grass, sw_meadow_colors.lush_grass, 0.3));

  for (guint i = 0; i < props->len; i++)
    sw_figure_trace_shadow (&pen, &g_array_index (props, SwProp, i), light.shadow_cast);
  sw_color_set_alpha (cr, MAP_TREE, 0.4);
  cairo_fill (cr);

  for (guint i = 0; i < props->len; i++)
    sw_figure_paint (&pen, &g_array_index (props, SwProp, i), light.shadow_cast);
  sw_pen_end (&pen);

  if (frame->daylight < SW_MEADOW_DAY)
    {
      cairo_rectangle (cr, 0, 0, 2 * middle.x, 2 * middle.y);
      sw_color_set_alpha (cr, sw_meadow_get_light (SW_MEADOW_NIGHT).mountain,
                          NIGHT_VEIL * (SW_MEADOW_DAY - frame->daylight));
      cairo_fill (cr);
    }
}

void
sw_meadow_paint_top_down (cairo_t *cr, const SwMeadowFrame *frame, SwTopDownStyle style,
                          double width, double height)
{
  if (width < 1 || height < 1)
    return;

  if (style == SW_TOP_DOWN_MAP)
    paint_map (cr, frame, (SwPoint){ width / 2, height / 2 });
  else
    paint_scene (cr, frame, (SwPoint){ width / 2, height / 2 });
}
