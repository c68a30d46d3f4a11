#include "arcade/classic/options.h"

/* At this score a game that speeds up is half way to its top speed, which is twice its first. */
#define HALFWAY_SCORE 30

G_STATIC_ASSERT (SW_CLASSIC_MAX_CELLS == SW_CLASSIC_MAX_SIDE * SW_CLASSIC_MAX_SIDE);

bool
sw_classic_options_equal (const SwClassicOptions *a, const SwClassicOptions *b)
{
  return a->grid.cols == b->grid.cols && a->grid.rows == b->grid.rows
         && a->grid.wrap == b->grid.wrap && a->step_ms == b->step_ms && a->n_foods == b->n_foods
         && a->speeds_up == b->speeds_up && a->two_keys == b->two_keys;
}

gint64
sw_classic_options_get_interval (const SwClassicOptions *options, int score)
{
  const gint64 first = options->step_ms * G_TIME_SPAN_MILLISECOND;

  if (!options->speeds_up)
    return first;

  return first * (HALFWAY_SCORE + score) / (HALFWAY_SCORE + 2 * score);
}
