/* Small, bounded looks ahead from a position, which tell one kind of mistake from another. Pure
 * functions that take a few milliseconds at most. */
#pragma once

#include "core/rules.h"

/* A set of cells. */
typedef struct
{
  guint64 words[SW_MAX_CELLS / 64];
} SwRegion;

static inline bool
sw_region_has (const SwRegion *region, SwCell cell)
{
  return (region->words[cell / 64] >> (cell % 64) & 1) != 0;
}

typedef struct
{
  bool complete;        /* every position within reach was seen; otherwise the rest means nothing */
  SwRegion region;      /* the cells that the head can still enter */
  SwAppleSet reachable; /* the apples that some line eats */
  SwAppleSet rivals;    /* two of those, which no line eats both of, or none */
  bool doomed;          /* every line comes to a stop */
  int steps_left;       /* for a doomed snake, the most steps that it can still make */
} SwProspects;

SwProspects sw_prospects_survey (const SwLevel *level, const SwState *state);
