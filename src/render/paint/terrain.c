/* The ground, its edges and the walls. */
#include "render/paint/painters.h"

#include <math.h>

#define GROUND_RADIUS 0.16
#define FRINGE_WIDTH 0.42
#define POST_WIDTH 0.1
#define ALL_SIDES 0xfU

/* How a block keeps clear of the cells that it is not joined to. */
typedef struct
{
  double insets[SW_N_DIRECTIONS];
  double radius;
} BlockShape;

/* Adds the corner that lies clockwise from `side`. */
static void
add_block_corner (const SwPen *pen, SwPoint centre, SwDirection side, guint sides, guint corners,
                  const BlockShape *shape)
{
  const SwDirection next = sw_direction_turn (side, 1);
  const bool joined = (sides & SW_SIDE_BIT (side)) != 0;
  const bool next_joined = (sides & SW_SIDE_BIT (next)) != 0;
  const bool hollow = joined && next_joined && (corners & SW_SIDE_BIT (side)) == 0;
  const double inset = joined && !hollow ? 0 : shape->insets[side];
  const double next_inset = next_joined && !hollow ? 0 : shape->insets[next];
  const SwPoint corner =
      sw_point_move (sw_point_move (centre, side, 0.5 - inset), next, 0.5 - next_inset);

  if (joined != next_joined || (joined && !hollow))
    {
      cairo_line_to (pen->cr, corner.x, corner.y);
      return;
    }

  const SwPoint start =
      hollow ? sw_point_move (corner, side, inset) : sw_point_move (corner, next, -shape->radius);
  const SwPoint end = hollow ? sw_point_move (corner, next, next_inset)
                             : sw_point_move (corner, side, -shape->radius);

  cairo_line_to (pen->cr, start.x, start.y);
  sw_pen_bend (pen, corner, end);
}

/* One cell's share of a rounded shape that may go on into its neighbours. */
static void
add_block (const SwPen *pen, SwPoint centre, guint sides, guint corners, const BlockShape *shape)
{
  cairo_new_sub_path (pen->cr);
  SW_FOR_EACH_DIRECTION (side)
    add_block_corner (pen, centre, side, sides, corners, shape);
  cairo_close_path (pen->cr);
}

/* Most tiles of a widget show no corner of the board, and a plain rectangle fills much faster. */
static void
add_slab (const SwPen *pen, SwBox box, double radius)
{
  const SwBox *visible = &pen->visible;

  if ((visible->left > box.left + radius && visible->right < box.right - radius)
      || (visible->top > box.top + radius && visible->bottom < box.bottom - radius))
    cairo_rectangle (pen->cr, box.left, box.top, box.right - box.left, box.bottom - box.top);
  else
    sw_pen_rounded_box (pen, box, radius);
}

static void
paint_rim (const SwPen *pen, SwBox board)
{
  const SwPalette *palette = pen->palette;
  const double lip = 0.05;
  const SwBox outer = { -SW_RIM_WIDTH, -SW_RIM_WIDTH, board.right + SW_RIM_WIDTH,
                        board.bottom + SW_RIM_WIDTH };
  SwBox underside = outer;

  underside.bottom += lip;
  add_slab (pen, underside, GROUND_RADIUS + SW_RIM_WIDTH);
  sw_pen_fill (pen, sw_color_mix (palette->rim, palette->pupil, 0.25));
  add_slab (pen, outer, GROUND_RADIUS + SW_RIM_WIDTH);
  sw_pen_fill (pen, palette->rim);
}

/* The ground of a board that wraps runs on a little and fades away. */
static void
paint_fringe (const SwPen *pen, SwBox board)
{
  const SwColor color = sw_color_mix (pen->palette->ground[1], pen->palette->rim, 0.3);
  const SwPoint corners[] = {
    { 0, 0 }, { board.right, 0 }, { board.right, board.bottom }, { 0, board.bottom }
  };

  SW_FOR_EACH_DIRECTION (side)
    {
      const SwPoint start = corners[side];
      const SwPoint faded = sw_point_move (start, side, FRINGE_WIDTH);
      const SwPoint end = sw_point_move (corners[sw_direction_turn (side, 1)], side, FRINGE_WIDTH);
      cairo_pattern_t *fade = cairo_pattern_create_linear (start.x, start.y, faded.x, faded.y);

      cairo_pattern_add_color_stop_rgba (fade, 0, color.red, color.green, color.blue, 1);
      cairo_pattern_add_color_stop_rgba (fade, 1, color.red, color.green, color.blue, 0);
      cairo_set_source (pen->cr, fade);
      cairo_rectangle (pen->cr, start.x, start.y, end.x - start.x, end.y - start.y);
      cairo_fill (pen->cr);
      cairo_pattern_destroy (fade);
    }
}

static void
add_dark_squares (const SwPen *pen, int cols, int rows, double radius)
{
  const SwBox visible = pen->visible;
  const BlockShape shape = { .radius = radius };
  const int left = (int) MAX (visible.left, 0);
  const int right = (int) ceil (MIN (visible.right, cols));
  const int bottom = (int) ceil (MIN (visible.bottom, rows));

  for (int y = (int) MAX (visible.top, 0); y < bottom; y++)
    for (int x = left + (left + y + 1) % 2; x < right; x += 2)
      {
        const bool in_corner = (x == 0 || x == cols - 1) && (y == 0 || y == rows - 1);
        const guint sides = (y > 0) * SW_SIDE_BIT (SW_UP) | (x > 0) * SW_SIDE_BIT (SW_LEFT)
                            | (x < cols - 1) * SW_SIDE_BIT (SW_RIGHT)
                            | (y < rows - 1) * SW_SIDE_BIT (SW_DOWN);

        if (in_corner)
          add_block (pen, (SwPoint){ x + 0.5, y + 0.5 }, sides, ALL_SIDES, &shape);
        else
          cairo_rectangle (pen->cr, x, y, 1, 1);
      }
}

void
sw_paint_ground (const SwPen *pen, const SwSprite *sprites, int count)
{
  const SwBox board = { 0, 0, sprites->board.cols, sprites->board.rows };
  const double radius = sprites->board.wrap ? 0 : GROUND_RADIUS;
  const SwBox *visible = &pen->visible;

  if (MIN (visible->left, visible->top) < radius || visible->right > board.right - radius
      || visible->bottom > board.bottom - radius)
    (sprites->board.wrap ? paint_fringe : paint_rim) (pen, board);

  add_slab (pen, board, radius);
  sw_pen_fill (pen, pen->palette->ground[0]);
  add_dark_squares (pen, sprites->board.cols, sprites->board.rows, radius);
  sw_pen_fill (pen, pen->palette->ground[1]);
}

/* A stretch of an edge that wraps: an arrow between two posts, or a bar where a wall shuts it. */
void
sw_paint_gate (const SwPen *pen, const SwSprite *sprite)
{
  const SwColor color = pen->palette->rim;
  const double radius = POST_WIDTH / 2;

  cairo_rotate (pen->cr, sw_direction_angle (sprite->gate.side));
  if (!sprite->gate.open)
    {
      sw_pen_capsule (pen, (SwPoint){ 0, -0.5 }, radius, (SwPoint){ 0, 0.5 }, radius);
      sw_pen_fill (pen, color);
      return;
    }

  sw_pen_disc (pen, (SwPoint){ 0, -0.5 }, radius);
  sw_pen_disc (pen, (SwPoint){ 0, 0.5 }, radius);
  sw_pen_fill (pen, color);
  sw_pen_chevron (pen, (SwPoint){ 0.2, 0 }, 0, 0.13);
  sw_pen_stroke (pen, sw_color_mix (color, pen->palette->tones[SW_TONE_NEUTRAL], 0.35), 0.06);
}

static void
fill_walls (const SwPen *pen, const SwSprite *sprites, int count, BlockShape shape, SwColor color)
{
  for (int i = 0; i < count; i++)
    add_block (pen, sprites[i].at, sprites[i].wall.sides, sprites[i].wall.corners, &shape);
  sw_pen_fill (pen, color);
}

/* A few stones stand out, placed by the cell so that they never move. */
static void
add_stones (const SwPen *pen, SwPoint centre)
{
  static const SwBox stones[][2] = {
    { { -0.28, -0.24, 0.02, -0.11 }, { -0.04, -0.02, 0.26, 0.11 } },
    { { -0.02, -0.22, 0.28, -0.09 }, { -0.27, 0.02, -0.05, 0.15 } },
    { { -0.2, -0.23, 0.16, -0.1 }, { 0.06, 0.01, 0.27, 0.14 } },
  };
  const SwBox *pair = stones[((int) centre.x + 2 * (int) centre.y) % G_N_ELEMENTS (stones)];

  for (int i = 0; i < 2; i++)
    sw_pen_rounded_box (pen,
                        (SwBox){ centre.x + pair[i].left, centre.y + pair[i].top,
                                 centre.x + pair[i].right, centre.y + pair[i].bottom },
                        0.05);
}

void
sw_paint_walls (const SwPen *pen, const SwSprite *sprites, int count)
{
  const SwShades *wall = &pen->palette->wall;

  fill_walls (pen, sprites, count, (BlockShape){ { 0.04, 0.04, 0.03, 0.04 }, 0.22 }, wall->shade);
  if (!pen->detailed)
    {
      fill_walls (pen, sprites, count, (BlockShape){ { 0.04, 0.04, 0.2, 0.04 }, 0.22 }, wall->base);
      return;
    }

  fill_walls (pen, sprites, count, (BlockShape){ { 0.07, 0.07, 0.21, 0.07 }, 0.19 }, wall->light);
  fill_walls (pen, sprites, count, (BlockShape){ { 0.12, 0.07, 0.2, 0.07 }, 0.19 }, wall->base);
  for (int i = 0; i < count; i++)
    add_stones (pen, sprites[i].at);
  sw_pen_fill (pen, sw_color_mix (wall->base, wall->light, 0.3));
}
