/* Breadth-first search over the real rules: slow, plainly right, and what the solver is held to. */
#pragma once

#include "core/rules.h"

#define SW_REFERENCE_UNSOLVABLE (-1)
#define SW_REFERENCE_GAVE_UP (-2)

/* The fewest steps that win from `state`, or from the start when that is NULL. It gives up once it
 * has seen `max_states` positions, unless that is 0. */
int sw_reference_search (const SwLevel *level, const SwState *state, guint max_states);

/* The same, and `moves` is set to the first shortest win in clockwise order, or to NULL. */
int sw_reference_find_moves (const SwLevel *level, const SwState *state, guint max_states,
                             char **moves);
