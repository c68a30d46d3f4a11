/* The project's own random numbers (SplitMix64). A seed gives the same sequence on every machine
 * and in every version, which generated levels, replays and saves rely on. */
#pragma once

#include <glib.h>

/* Seed it by assignment: `SwRandom random = { seed };`. */
typedef struct
{
  guint64 state;
} SwRandom;

guint64 sw_random_next (SwRandom *random);

/* From 0 to `bound` - 1. */
int sw_random_below (SwRandom *random, int bound);

/* From `low` to `high`, both included. */
int sw_random_between (SwRandom *random, int low, int high);

/* From 0 up to, but not including, 1. */
double sw_random_unit (SwRandom *random);
