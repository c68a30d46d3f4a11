#include "widgets/replay/chart-scale.h"

#include <math.h>

#define LABEL_EMS 5.4 /* three stars and four digits */
#define MARGIN 13

/* The lowest band ends here for wins that are merely too long. Its bottom stands for no win. */
#define FINITE_DEPTH 0.65

SwChartFrame
sw_chart_get_frame (const SwChart *chart)
{
  const int margin = MAX (MARGIN, chart->em * 3 / 4);

  return (SwChartFrame){ MARGIN + (int) (LABEL_EMS * chart->em), margin, chart->width - MARGIN,
                         chart->height - margin };
}

static double
get_stride (const SwChart *chart)
{
  const SwChartFrame frame = sw_chart_get_frame (chart);
  const int length =
      MAX (sw_analysis_get_track (chart->game)->length, chart->side != NULL ? chart->horizon : 0);

  return (double) MAX (frame.right - frame.left, 1) / MAX (length, 1);
}

double
sw_chart_get_x (const SwChart *chart, int position)
{
  return sw_chart_get_frame (chart).left + position * get_stride (chart);
}

int
sw_chart_get_position (const SwChart *chart, double x)
{
  const double position = round ((x - sw_chart_get_frame (chart).left) / get_stride (chart));

  return (int) CLAMP (position, 0, sw_analysis_get_track (chart->game)->length);
}

static int
find_worst_win (const SwAnalysis *analysis, int last)
{
  while (last > 0 && sw_analysis_get_finish (analysis, last).low == SW_NEVER)
    last--;

  return sw_analysis_get_finish (analysis, last).low % SW_NEVER;
}

SwChartScale
sw_chart_make_scale (const SwChart *chart)
{
  SwChartScale scale = { sw_chart_get_frame (chart),
                         { sw_analysis_get_finish (chart->game, 0).low % SW_NEVER },
                         1 };
  int worst = find_worst_win (chart->game, sw_analysis_get_track (chart->game)->length);

  for (int stars = SW_MAX_STARS; stars >= 1; stars--)
    {
      const int steps = sw_analysis_get_threshold (chart->game, stars, chart->limit);

      if (steps > scale.stops[scale.n_stops - 1])
        scale.stops[scale.n_stops++] = steps;
    }

  if (chart->side != NULL)
    worst = MAX (worst, find_worst_win (chart->side, chart->horizon));

  scale.stops[scale.n_stops] = MAX (worst, scale.stops[scale.n_stops - 1] + SW_TWO_STAR_SLACK);
  scale.n_stops++;
  return scale;
}

double
sw_chart_scale_get_y (const SwChartScale *scale, int finish)
{
  const int n_bands = scale->n_stops - 1;
  int band = 0;

  while (band < n_bands - 1 && finish > scale->stops[band + 1])
    band++;

  double depth =
      (double) (finish - scale->stops[band]) / (scale->stops[band + 1] - scale->stops[band]);

  if (band == n_bands - 1)
    depth = finish == SW_NEVER ? 1 : depth * FINITE_DEPTH;

  return scale->frame.top + (scale->frame.bottom - scale->frame.top) * (band + depth) / n_bands;
}
