/* Where things lie on a chart. Higher is better. The bands between the lines of the stars are
 * equally tall whatever steps they span, so that a generous limit does not flatten the rest. */
#pragma once

#include "solver/analysis/grades.h"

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

/* The edges of the plot, which leave room for labels and markers. */
typedef struct
{
  int left;
  int top;
  int right;
  int bottom;
} SwChartFrame;

SwChartFrame sw_chart_get_frame (const SwChart *chart);
double sw_chart_get_x (const SwChart *chart, int position);

/* The position of the game that is nearest to `x`. */
int sw_chart_get_position (const SwChart *chart, double x);

typedef struct
{
  SwChartFrame frame;
  int stops[SW_MAX_STARS + 2]; /* the finishes at the edges of the bands, from the top down */
  int n_stops;
} SwChartScale;

SwChartScale sw_chart_make_scale (const SwChart *chart);

/* SW_NEVER is at the bottom. */
double sw_chart_scale_get_y (const SwChartScale *scale, int finish);
