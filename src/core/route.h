/* The way that a click on a far cell walks. A pure function. */
#pragma once

#include "core/rules.h"

/* Legal moves that bring the head to `target` without touching a spike, or an apple other than the
 * target, or NULL when none are found. The search is bounded so that it can follow the pointer: it
 * gives a shortest way unless a long body has to be waited for on a large board. */
char *sw_route_find (const SwLevel *level, const SwState *state, SwCell target);

/* Writes the head's cell and then each cell that `moves` lead through, and returns their number.
 * `cells` has room for one more than there are moves. */
int sw_route_trace (const SwGrid *grid, SwCell head, const char *moves, SwCell *cells);
