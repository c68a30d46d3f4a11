/* A line of moves from a level's start, with any position on it quick to reach. Reference counted
 * and never changed, so any thread may read it. */
#pragma once

#include "core/rules.h"

typedef struct
{
  const SwLevel *level;
  char *moves;
  int length;
  SwState *checkpoints; /* private */
} SwTrack;

/* Every move must be one that can be made. */
const SwTrack *sw_track_new (const SwLevel *level, const char *moves);
const SwTrack *sw_track_ref (const SwTrack *self);
void sw_track_unref (const SwTrack *self);

/* The position after `position` moves. */
void sw_track_seek (const SwTrack *self, int position, SwState *state);

/* How many moves two lines have in common before they part. */
int sw_moves_count_shared (const char *a, const char *b);
