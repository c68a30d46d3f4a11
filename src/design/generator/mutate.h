/* Random boards, and random changes to them that keep the size, apple count and snake's length. */
#pragma once

#include "core/random.h"
#include "design/transform.h"

/* A large board gets the walls of a maze with this `symmetry`, and a small one none. The snake and
 * the apples must fit the grid. */
SwLevel *sw_mutate_new_level (SwGrid grid, int length, int n_apples, SwSymmetry symmetry,
                              SwRandom *random);

/* Makes one or two changes to the walls, the apples or the snake. `symmetry` is the one that the
 * level was made with. */
void sw_mutate (SwLevel *level, SwSymmetry symmetry, SwRandom *random);
