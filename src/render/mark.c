#include "render/mark.h"

#include "render/compose.h"

#define TOKEN_SIZE 0.56
#define LABEL_HEIGHT 0.46
#define BADGE_SIZE 0.4
#define BADGE_OFFSET 0.3

/* Room for the halo. */
#define PADDING 0.05

#define PATH_WIDTH 0.13
#define LANE_WIDTH 0.21
#define ALL_LANES_WIDTH 0.8
#define MAX_LANES 6

/* The fewest steps between two arrowheads on one path. */
#define ARROW_SPACING 3

/* How often a path crosses one side of a cell, and how many of those it has been given a lane for.
 */
typedef struct
{
  int total;
  int placed;
} Traffic;

SwTone
sw_glyph_get_tone (SwGlyph glyph)
{
  static const SwTone tones[] = {
    [SW_GLYPH_BEST] = SW_TONE_GOOD,
    [SW_GLYPH_DETOUR] = SW_TONE_WARNING,
    [SW_GLYPH_LOSING] = SW_TONE_BAD,
    [SW_GLYPH_UNKNOWN] = SW_TONE_NEUTRAL,
  };

  return tones[glyph];
}

static SwSprite *
add_token (GArray *sprites, const SwGrid *grid, const SwMark *mark, SwSpriteKind kind, double size)
{
  SwPoint at = sw_cell_centre (grid, mark->cell);

  if (mark->badge)
    {
      at = (SwPoint){ at.x + BADGE_OFFSET, at.y - BADGE_OFFSET };
      size = BADGE_SIZE;
    }

  SwSprite *sprite = sw_sprites_add (sprites, kind, at, size / 2 + PADDING);

  sprite->tone = mark->tone;
  sprite->label.size = size;
  return sprite;
}

static void
add_label (GArray *sprites, const SwGrid *grid, const SwMark *mark)
{
  SwSprite *sprite = add_token (sprites, grid, mark, SW_SPRITE_LABEL, LABEL_HEIGHT);
  const double reach = mark->badge ? 0.45 : 0.6;
  const char *end = NULL;

  /* Cairo gives up for good on text that was cut inside a character. */
  g_strlcpy (sprite->label.text, mark->text != NULL ? mark->text : "", sizeof sprite->label.text);
  g_utf8_validate (sprite->label.text, -1, &end);
  sprite->label.text[end - sprite->label.text] = '\0';

  sprite->bounds.left = sprite->at.x - reach;
  sprite->bounds.right = sprite->at.x + reach;
}

/* Each cell keeps count for its right and lower sides. */
static Traffic *
get_traffic (Traffic *traffic, const SwCell *step, SwDirection direction)
{
  const SwCell keeper = direction == SW_RIGHT || direction == SW_DOWN ? step[0] : step[1];

  return &traffic[2 * keeper + (sw_direction_dx (direction) == 0)];
}

static double
get_lane_width (int lanes)
{
  return MIN (LANE_WIDTH, ALL_LANES_WIDTH / lanes);
}

static double
take_lane (Traffic *traffic)
{
  const int lanes = MIN (traffic->total, MAX_LANES);

  return (traffic->placed++ % lanes - (lanes - 1) / 2.0) * get_lane_width (lanes);
}

/* Returns the steps in the path, which ends where two cells are not neighbours. */
static int
count_traffic (Traffic *traffic, const SwGrid *grid, const SwMark *mark, int *most_lanes)
{
  SwDirection direction = SW_UP;
  int steps = 0;

  while (steps + 1 < mark->n_cells
         && sw_grid_direction (grid, mark->cells[steps], mark->cells[steps + 1], &direction))
    {
      const int total = ++get_traffic (traffic, &mark->cells[steps++], direction)->total;

      *most_lanes = CLAMP (total, *most_lanes, MAX_LANES);
    }

  return steps;
}

/* A path that comes the same way again runs beside itself, so that every pass can be followed. */
static void
add_path (GArray *sprites, const SwGrid *grid, const SwMark *mark)
{
  g_autofree Traffic *traffic = g_new0 (Traffic, 2 * (gsize) sw_grid_size (grid));
  int most_lanes = 1;
  const int steps = count_traffic (traffic, grid, mark, &most_lanes);
  SwPathSprite piece = { .width = PATH_WIDTH * get_lane_width (most_lanes) / LANE_WIDTH };
  int last_arrow = 0;

  for (int i = 0; i <= steps && steps > 0; i++)
    {
      const SwPathSprite before = piece;

      piece.starts = i == 0;
      piece.ends = i == steps;
      if (!piece.ends)
        {
          sw_grid_direction (grid, mark->cells[i], mark->cells[i + 1], &piece.out);
          piece.lane_out = take_lane (get_traffic (traffic, &mark->cells[i], piece.out));
        }
      piece.in = piece.starts ? piece.out : before.out;
      piece.lane_in = piece.starts ? piece.lane_out : before.lane_out;
      piece.points = piece.in == piece.out && piece.lane_in == piece.lane_out
                     && MIN (i - last_arrow, steps - i) >= ARROW_SPACING;
      last_arrow = piece.points ? i : last_arrow;

      SwSprite *sprite =
          sw_sprites_add (sprites, SW_SPRITE_PATH, sw_cell_centre (grid, mark->cells[i]), 0.6);

      sprite->tone = mark->tone;
      sprite->path = piece;
    }
}

static void
add_ghost (GArray *sprites, const SwGrid *grid, const SwMark *mark)
{
  g_autofree SwGlide *glide = g_new0 (SwGlide, 1);
  const SwSnake snake = { mark->cells, mark->n_cells, mark->facing };

  sw_glide_move (glide, grid, snake, SW_MOTION_JUMP, 0, SW_EASING_LINEAR);
  sw_compose_ghost (sprites, grid, glide, mark->tone);
}

static bool
is_on_board (const SwGrid *grid, const SwMark *mark)
{
  if (mark->kind != SW_MARK_PATH && mark->kind != SW_MARK_GHOST)
    return mark->cell < sw_grid_size (grid);

  for (int i = 0; i < mark->n_cells; i++)
    if (mark->cells[i] >= sw_grid_size (grid))
      return false;

  return true;
}

static void
add_mark (GArray *sprites, const SwGrid *grid, const SwMark *mark)
{
  switch (mark->kind)
    {
    case SW_MARK_STEP:
      g_snprintf (add_token (sprites, grid, mark, SW_SPRITE_STEP, TOKEN_SIZE)->label.text,
                  SW_MAX_LABEL_BYTES + 1, "%d", mark->number);
      break;
    case SW_MARK_PATH:
      add_path (sprites, grid, mark);
      break;
    case SW_MARK_LABEL:
      add_label (sprites, grid, mark);
      break;
    case SW_MARK_OUTLINE:
    case SW_MARK_TINT:
      sw_sprites_add (sprites, mark->kind == SW_MARK_TINT ? SW_SPRITE_TINT : SW_SPRITE_OUTLINE,
                      sw_cell_centre (grid, mark->cell), 0.5)
          ->tone = mark->tone;
      break;
    case SW_MARK_GLYPH:
      add_token (sprites, grid, mark, SW_SPRITE_GLYPH, TOKEN_SIZE)->label.glyph = mark->glyph;
      break;
    case SW_MARK_GHOST:
      add_ghost (sprites, grid, mark);
      break;
    }
}

void
sw_compose_marks (GArray *sprites, const SwGrid *grid, const SwMark *marks, int n_marks)
{
  for (int i = 0; i < n_marks; i++)
    if (is_on_board (grid, &marks[i]))
      add_mark (sprites, grid, &marks[i]);
}
