/* How far a snake would have to go if it had no body: past walls and spikes, and never turning
 * straight back. A pure function, whose time on open floor goes with the distance. */
#pragma once

#include "core/rules.h"

/* Sides are sets of directions, a bit for each. */
#define SW_ANY_SIDE ((1U << SW_N_DIRECTIONS) - 1)

/* The steps until the head first stands on `target`, facing one of `sides`. G_MAXINT where there is
 * no way. */
int sw_approach_measure (const SwLevel *level, const SwState *state, SwCell target, guint sides);
