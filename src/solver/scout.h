/* A greedy best-first search that meets each position once. It does the two things that the prover
 * is bad at: finding some win early, and running out of positions when there is none.
 *
 * A scout may see only the front of the body. That allows more moves, so its wins mean nothing, but
 * far fewer positions, and where it finds no win the real snake has none either.
 */
#pragma once

#include "solver/frontier.h"
#include "solver/question.h"

/* The weight of a step taken, against which `greed` weighs a step still to go. */
#define SW_SCOUT_NO_GREED 8

typedef struct SwScout SwScout;

typedef enum
{
  SW_SCOUT_PAUSED,
  SW_SCOUT_ARRIVED,   /* and told the question, if it sees the whole body */
  SW_SCOUT_EXHAUSTED, /* of positions or memory. It has told the question what that proves */
} SwScoutResult;

/* `sight` is the number of segments behind the head that it minds. */
SwScout *sw_scout_new (SwQuestion *question, int sight, int greed);
void sw_scout_free (SwScout *self);

/* It can be run again only after a pause. */
SwScoutResult sw_scout_run (SwScout *self);
