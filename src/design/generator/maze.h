/* The walls of a large board. Single walls that are each needed lie scattered over so much floor,
 * so these are built to a plan: straight, joined, symmetric, with no dead end and no floor shut
 * off. */
#pragma once

#include "core/random.h"
#include "design/transform.h"

/* Whether a board of this size is built as a maze. */
bool sw_maze_suits (const SwGrid *grid);

SwSymmetry sw_maze_choose_symmetry (SwRandom *random);

/* Builds or takes down one stretch of wall and its image, on a board that has only walls made by
 * this function with the same symmetry. False, with nothing changed, when that stretch cannot. */
bool sw_maze_mutate (SwLevel *level, SwSymmetry symmetry, SwRandom *random);

/* The places where a wall could stand and none does. Each leaves a room of 3 x 3 cells. */
int sw_maze_count_rooms (const SwLevel *level);
