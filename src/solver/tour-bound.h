/* A lower bound on the steps that eat a set of apples: Held and Karp's, with gates.
 *
 * A win is a way to a first apple and then a spanning tree of links, in which every apple is
 * touched twice (the end counts as one touch) and every gate at most once. The bound drops those
 * two rules and instead charges a toll for each touch, refunding what a real win would pay at most.
 * Whatever the tolls, no win is cheaper than the cheapest tree; good tolls make that tree look like
 * a win.
 */
#pragma once

#include "solver/deadlines.h"
#include "solver/links.h"

/* Tolls come in rows of `width` ticks: one for each side of the apples, and one for the apples. */
#define SW_TOLL_ROWS (SW_N_DIRECTIONS + 1)
#define SW_MAX_TOLLS (SW_TOLL_ROWS * SW_MAX_APPLES)

typedef struct
{
  SwAppleSet apples;
  SwTourEnds ends; /* not empty */
  SwPose pose;     /* the tolls are tuned for a head that starts here */
  int budget;      /* and tuning stops once the bound is above this */

  /* By apple: the steps that remain when it is the last of `apples`. NULL if there are none. */
  const int *afterwards;

  /* The tolls of a set with one more apple, or NULL to start from nothing, which takes longer. */
  const gint16 *inherited;
} SwTour;

typedef struct
{
  /* By gate: no win that eats there first takes fewer steps after that, wherever it started. */
  gint16 rest[SW_MAX_GATES];
  gint16 tolls[SW_MAX_TOLLS];
  int n_trees; /* how many it took */
} SwTourBound;

void sw_tour_bound_compute (SwTourBound *self, const SwTour *tour, const SwDistances *distances,
                            const SwLinks *links);
