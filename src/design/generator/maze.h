/* The walls of a large board. Placed one by one they would lie scattered over so much floor, so
 * these are built to a plan: thin, straight lines, with no dead end and no floor shut off. */
#pragma once

#include "core/level.h"
#include "core/random.h"

/* Whether a board of this size is built as a maze. */
bool sw_maze_suits (const SwGrid *grid);

/* Builds or takes down one stretch of wall, on a board that has only walls made by this function.
 * False, with nothing changed, when that stretch cannot. */
bool sw_maze_mutate (SwLevel *level, SwRandom *random);
