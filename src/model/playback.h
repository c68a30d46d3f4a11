/* The pace of a replay: its speed, and how many steps are due. A plain value. Time is an argument,
 * in microseconds on any steady clock. */
#pragma once

#include "model/recording.h"

/* A speed is a power of two, from a quarter to eight times. */
#define SW_SLOWEST_SPEED (-2)
#define SW_FASTEST_SPEED 3

typedef struct
{
  SwRecording *recording; /* for the pace of each step */
  int speed;
  bool started;
  gint64 next_step;
} SwPlayback;

/* From the step at `position` to the next. */
gint64 sw_playback_get_interval (const SwPlayback *self, int position);

/* The steps from `position` that are due at `now`. With `started` false, the first is due at once.
 */
int sw_playback_advance (SwPlayback *self, int position, gint64 now);
