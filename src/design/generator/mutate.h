/* Random boards, and random changes to them that keep the size, apple count and snake's length. */
#pragma once

#include "core/level.h"
#include "core/random.h"

/* A large board gets the walls of a maze, and a small one none. The snake and the apples must fit
 * the grid. */
SwLevel *sw_mutate_new_level (SwGrid grid, int length, int n_apples, SwRandom *random);

/* Makes one or two changes to the walls, the apples or the snake. */
void sw_mutate (SwLevel *level, SwRandom *random);
