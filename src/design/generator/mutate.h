/* Random boards, and random changes to them that keep the size, apple count and snake's length. */
#pragma once

#include "core/level.h"
#include "core/random.h"

/* With no walls. The snake and the apples must fit the grid. */
SwLevel *sw_mutate_new_level (SwGrid grid, int length, int n_apples, SwRandom *random);

/* Each may leave the level as it was, and then returns false. */
bool sw_mutate_wall (SwLevel *level, SwRandom *random);
bool sw_mutate_apple (SwLevel *level, SwRandom *random);
bool sw_mutate_snake (SwLevel *level, SwRandom *random);

/* Makes one or two of those changes. */
void sw_mutate (SwLevel *level, SwRandom *random);
