/* Where the head has been. It leaves a point at every stride, and all strides are equally long (a
 * boost takes two in a step), so a block that sits a fixed number of points behind the head is
 * always the same distance behind it. A plain value, with nothing to free. */
#pragma once

#include "arcade/meadow/vec.h"

#include <stdbool.h>

#define SW_TRAIL_STRIDE 0.125
#define SW_TRAIL_CAPACITY 16384

typedef struct
{
  SwVec points[SW_TRAIL_CAPACITY]; /* a ring */
  int newest;
  int length;
} SwTrail;

typedef struct
{
  SwVec place;
  SwVec facing; /* of length 1 */
} SwPose;

/* Adds a point, and forgets the oldest if there would be more than `max_length`. */
void sw_trail_push (SwTrail *self, SwVec point, int max_length);

/* The point left `age` strides ago, or the oldest there is. */
SwVec sw_trail_get (const SwTrail *self, int age);

/* The same for any age from 0 up, between points too, facing along the trail. */
SwPose sw_trail_get_pose (const SwTrail *self, double age);

bool sw_trail_passes_within (const SwTrail *self, SwVec place, double distance);
