/* Randomness that belongs to a place, for groves, clearings and flowers. Pure functions. */
#pragma once

#include "arcade/meadow/vec.h"
#include "core/random.h"

/* A generator of its own for each cell of an endless grid. */
SwRandom sw_meadow_noise_cell (guint64 seed, int column, int row);

/* From 0 to 1, changing smoothly over about `span` units. */
double sw_meadow_noise (guint64 seed, SwVec place, double span);

/* From 0 to 1 as `amount` goes from 0 to 1, gently at both ends, and level outside them. */
double sw_meadow_ease (double amount);
