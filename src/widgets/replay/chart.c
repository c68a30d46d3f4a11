#include "widgets/replay/chart.h"

#include "render/star.h"
#include "widgets/grade-icon.h"

#include <glib/gi18n.h>
#include <math.h>

#define STAR_EMS 0.9
#define MARKER_SIZE 16
#define LINE_WIDTH 2.5

typedef struct
{
  const SwChart *chart;
  cairo_t *cr;
  const SwPalette *palette;
  SwColor ink;
  SwChartScale scale;
} Painter;

/* A stretch of one line. */
typedef struct
{
  const SwAnalysis *analysis;
  int first;
  int last;
} Stretch;

static int
get_game_length (const SwChart *chart)
{
  return sw_analysis_get_track (chart->game)->length;
}

static double
get_y (const Painter *painter, int finish)
{
  return sw_chart_scale_get_y (&painter->scale, finish);
}

/* Left of the plot. Returns where the text begins. */
static double
paint_label (const Painter *painter, PangoLayout *layout, const char *text, double y)
{
  const int right = painter->scale.frame.left - MARKER_SIZE * 2 / 3;
  int width, height;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (painter->cr, right - width, floor (y - height / 2.0));
  sw_color_set_alpha (painter->cr, painter->ink, 0.75);
  pango_cairo_show_layout (painter->cr, layout);
  cairo_new_path (painter->cr);
  return right - width;
}

static void
paint_star_line (const Painter *painter, PangoLayout *layout, int stars, int steps)
{
  static const double DASHES[] = { 3, 3 };
  cairo_t *cr = painter->cr;
  const double y = floor (get_y (painter, steps)) + 0.5;
  g_autofree char *number = g_strdup_printf ("%d", steps);
  const double size = STAR_EMS * painter->chart->em;
  const double left = paint_label (painter, layout, number, y);

  cairo_move_to (cr, painter->scale.frame.left, y);
  cairo_line_to (cr, painter->scale.frame.right, y);
  cairo_set_line_width (cr, 1);
  cairo_set_dash (cr, DASHES, G_N_ELEMENTS (DASHES), 0);
  sw_color_set_alpha (cr, painter->ink, 0.3);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);

  for (int i = 0; i < stars; i++)
    sw_star_paint (cr, painter->palette, left - (i + 0.8) * (size - 1), y, size);
}

/* Returns the height of the lowest line, under which no win fits, or the bottom. */
static double
paint_star_lines (const Painter *painter, PangoLayout *layout)
{
  const SwChart *chart = painter->chart;
  const SwPar par = sw_analysis_get_par (chart->game);
  const int limit = sw_limit_made_fair (chart->limit, par);

  for (int stars = SW_MAX_STARS; stars >= 1; stars--)
    {
      const int steps = sw_analysis_get_threshold (chart->game, stars, chart->limit);

      if (steps >= MAX (painter->scale.stops[0], 1))
        paint_star_line (painter, layout, stars, steps);
    }

  /* Translators: the bottom of a graph. It has room for about eight letters. */
  paint_label (painter, layout, _ ("No win"), painter->scale.frame.bottom);
  if (par.kind == SW_PAR_UNSOLVABLE)
    return 0;

  return limit >= MAX (painter->scale.stops[0], 1) ? get_y (painter, limit) : chart->height;
}

static bool
is_exact (const SwAnalysis *analysis, int position)
{
  return sw_finish_is_exact (sw_analysis_get_finish (analysis, position));
}

/* The positions from `first` on, up to `last` at most, that are all exact or all not. */
static Stretch
find_stretch (const SwAnalysis *analysis, int first, int last)
{
  Stretch stretch = { analysis, first, first };

  while (stretch.last < last && is_exact (analysis, stretch.last + 1) == is_exact (analysis, first))
    stretch.last++;

  return stretch;
}

/* Only the corners, and at most one to a pixel, however long the game. */
static void
trace (const Painter *painter, Stretch stretch)
{
  double last_x = -1;

  for (int i = stretch.first; i <= stretch.last; i++)
    {
      const int finish = sw_analysis_get_finish (stretch.analysis, i).low;
      const double x = sw_chart_get_x (painter->chart, i);

      if (i > stretch.first && i < stretch.last
          && (x < last_x + 1
              || sw_analysis_get_finish (stretch.analysis, i - 1).low
                     == sw_analysis_get_finish (stretch.analysis, i + 1).low))
        continue;

      if (i == stretch.first)
        cairo_move_to (painter->cr, x, get_y (painter, finish));
      cairo_line_to (painter->cr, x, get_y (painter, finish));
      last_x = x;
    }
}

/* Paints what lies between two heights in one tone. */
static void
paint_zone (const Painter *painter, Stretch stretch, double top, double bottom, SwTone tone)
{
  cairo_t *cr = painter->cr;
  const double floor_y = get_y (painter, SW_NEVER);

  cairo_save (cr);
  cairo_rectangle (cr, 0, top, painter->chart->width, bottom - top);
  cairo_clip (cr);

  trace (painter, stretch);
  cairo_line_to (cr, sw_chart_get_x (painter->chart, stretch.last), floor_y);
  cairo_line_to (cr, sw_chart_get_x (painter->chart, stretch.first), floor_y);
  sw_color_set_alpha (cr, painter->palette->tones[tone], 0.16);
  cairo_fill (cr);

  trace (painter, stretch);
  sw_color_set (cr, painter->palette->tones[tone]);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
paint_glyph (const Painter *painter, SwGlyph glyph, double x, double y)
{
  sw_glyph_paint (painter->cr, painter->palette, glyph,
                  (cairo_rectangle_t){ x - MARKER_SIZE / 2.0, y - MARKER_SIZE / 2.0, MARKER_SIZE,
                                       MARKER_SIZE });
}

/* Where nothing is proved there is no line at all. */
static void
paint_gap (const Painter *painter, Stretch stretch)
{
  const SwChart *chart = painter->chart;
  const SwChartFrame frame = painter->scale.frame;
  const double left = sw_chart_get_x (chart, MAX (stretch.first - 1, 0));
  const double right = sw_chart_get_x (chart, MIN (stretch.last + 1, get_game_length (chart)));

  cairo_rectangle (painter->cr, left, frame.top, right - left, frame.bottom - frame.top);
  sw_color_set_alpha (painter->cr, painter->ink, 0.07);
  cairo_fill (painter->cr);
  if (sw_analysis_is_done (chart->game) && right - left >= MARKER_SIZE)
    paint_glyph (painter, SW_GLYPH_UNKNOWN, (left + right) / 2, chart->height / 2.0);
}

static void
paint_game (const Painter *painter, double lost_y)
{
  const SwChart *chart = painter->chart;
  const int length = get_game_length (chart);
  const double edge = ceil (lost_y + LINE_WIDTH / 2);

  for (int first = 0; first <= length;)
    {
      const Stretch stretch = find_stretch (chart->game, first, length);

      if (is_exact (chart->game, first))
        {
          paint_zone (painter, stretch, 0, edge, SW_TONE_GOOD);
          paint_zone (painter, stretch, edge, chart->height, SW_TONE_BAD);
        }
      else
        paint_gap (painter, stretch);
      first = stretch.last + 1;
    }
}

/* From the end, so that the losing move is never the one that is left out for lack of room. */
static void
paint_mistakes (const Painter *painter)
{
  const SwChart *chart = painter->chart;
  double last_x = G_MAXDOUBLE;

  for (int move = get_game_length (chart) + 1;
       (move = sw_analysis_find_mistake (chart->game, move, -1, chart->limit)) > 0;)
    {
      const double x = sw_chart_get_x (chart, move);
      SwGlyph glyph;

      if (x > last_x - MARKER_SIZE / 2.0)
        continue;

      sw_grade_get_glyph (sw_analysis_judge (chart->game, move, chart->limit).grade, &glyph);
      paint_glyph (painter, glyph, x,
                   get_y (painter, sw_analysis_get_finish (chart->game, move).low));
      last_x = x;
    }
}

static void
paint_side_line (const Painter *painter)
{
  static const double DASHES[] = { 4, 5 };
  const SwChart *chart = painter->chart;

  if (chart->side == NULL || chart->horizon <= chart->fork || !is_exact (chart->side, chart->fork))
    return;

  trace (painter, find_stretch (chart->side, chart->fork, chart->horizon));
  cairo_set_dash (painter->cr, DASHES, G_N_ELEMENTS (DASHES), 0);
  sw_color_set (painter->cr, painter->palette->tones[SW_TONE_ACCENT]);
  cairo_stroke (painter->cr);
  cairo_set_dash (painter->cr, NULL, 0, 0);
}

void
sw_chart_paint (const SwChart *chart, cairo_t *cr, const SwPalette *palette, SwColor ink,
                PangoLayout *layout)
{
  const Painter painter = { chart, cr, palette, ink, sw_chart_make_scale (chart) };
  const double lost_y = paint_star_lines (&painter, layout);

  cairo_set_line_width (cr, LINE_WIDTH);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  paint_game (&painter, lost_y);
  paint_side_line (&painter);
  paint_mistakes (&painter);
}
