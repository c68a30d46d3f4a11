/* Seeded levels and positions for property tests. They are valid, and often unsolvable. */
#pragma once

#include "core/random.h"
#include "core/rules.h"

/* Small enough for sw_reference_search(): up to 7 x 7 cells and 7 apples, with walls and spikes,
 * sometimes wrap and sometimes a long body. */
SwLevel *sw_test_random_level (SwRandom *random);

/* Turns each floor cell into a wall or, less often, a spike, with a chance of `percent`. */
void sw_test_scatter_obstacles (SwLevel *level, SwRandom *random, int percent);

/* Lays a snake of up to `length` cells at random on the floor, of which there must be some. */
void sw_test_scatter_snake (SwLevel *level, SwRandom *random, int length);

/* Puts up to `count` apples on free floor cells. */
void sw_test_scatter_apples (SwLevel *level, SwRandom *random, int count);

/* Makes up to `count` random moves from `state`, avoiding spikes, and returns them. */
char *sw_test_random_walk (const SwLevel *level, SwState *state, SwRandom *random, int count);
