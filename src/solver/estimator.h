/* Puts the bounds together: deadlines, the finale and the tour bound, over one level's tables. */
#pragma once

#include "solver/tour-bound.h"

typedef struct
{
  const SwBoard *board;
  const SwPockets *pockets; /* as seen from the start */
  SwDistances distances;
  SwLinks links;

  /* By apple: the pockets as seen from there, once they have been asked for. */
  SwPockets *views[SW_MAX_APPLES];
  SwAppleSet view_owners; /* one of the apples that share each view */

  /* The last finale that was worked out. Neighbouring stages nearly always share it. */
  const SwPocket *finale_pocket;
  SwAppleSet finale_apples;
  int finale_steps;
} SwEstimator;

/* It borrows `pockets`. */
void sw_estimator_init (SwEstimator *self, const SwPockets *pockets);
void sw_estimator_clear (SwEstimator *self);

gsize sw_estimator_count_bytes (const SwEstimator *self);

/* The pockets as seen from `apple`, the same for all of a block. NULL if there are none. */
const SwPockets *sw_estimator_get_view (SwEstimator *self, int apple);

/* Completes `tour` with what the pockets say, where the head has last eaten in sight of `view`,
 * which may be NULL, and bounds it. False when they rule out every order. Adds to `work`. */
bool sw_estimator_bound (SwEstimator *self, SwTour tour, const SwPockets *view, SwTourBound *bound,
                         guint64 *work);
