/* Small, bounded looks ahead from a position, which tell one kind of mistake from another. Pure
 * functions that take about a millisecond at most. */
#pragma once

#include "core/rules.h"

typedef struct
{
  bool complete;        /* every position within reach was seen; otherwise the rest means nothing */
  SwAppleSet reachable; /* the apples that some line eats */
  bool doomed;          /* every line comes to a stop */
  int steps_left;       /* for a doomed snake, the most steps that it can still make */
} SwProspects;

SwProspects sw_prospects_survey (const SwLevel *level, const SwState *state);

/* The steps from the head to `target` past walls and spikes, never turning straight back, as if the
 * snake had no body. It is -1 where there is no way. */
int sw_prospects_distance (const SwLevel *level, const SwState *state, SwCell target);
