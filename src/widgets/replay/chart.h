/* Paints the best finish that was still possible after each move, against the lines of the stars.
 * Higher is better. The bands between the lines are equally tall whatever steps they span, so that
 * a generous limit does not flatten the rest. */
#pragma once

#include "render/palette.h"
#include "solver/analysis/grades.h"

#include <pango/pangocairo.h>

typedef struct
{
  const SwAnalysis *game;
  int limit; /* the one that it was played under */

  /* A side line, or NULL. It is drawn from `fork` to `horizon`. */
  const SwAnalysis *side;
  int fork;
  int horizon;

  int width;
  int height;
  int em; /* the size of the labels' font */
} SwChart;

/* `ink` is the colour of text, which is set with `layout`. */
void sw_chart_paint (const SwChart *chart, cairo_t *cr, const SwPalette *palette, SwColor ink,
                     PangoLayout *layout);

double sw_chart_get_x (const SwChart *chart, int position);

/* The position of the game that is nearest to `x`. */
int sw_chart_get_position (const SwChart *chart, double x);
