/* Where the head has been. It leaves a point at every stride, and all strides are equally long (a
 * boost takes two in a step), so a block that sits a fixed number of points behind the head is
 * always the same distance behind it. A plain value, with nothing to free. */
#pragma once

#include "arcade/meadow/vec.h"

#include <stdbool.h>

#define SW_MEADOW_STRIDE 0.125
#define SW_MEADOW_TRAIL_CAPACITY 16384

typedef struct
{
  SwVec points[SW_MEADOW_TRAIL_CAPACITY]; /* a ring */
  int newest;
  int length;
} SwMeadowTrail;

typedef struct
{
  SwVec place;
  SwVec facing; /* of length 1 */
} SwMeadowPose;

/* Adds a point, and forgets the oldest if there would be more than `max_length`. */
void sw_meadow_trail_push (SwMeadowTrail *self, SwVec point, int max_length);

/* The point left `age` strides ago, or the oldest there is. */
SwVec sw_meadow_trail_get (const SwMeadowTrail *self, int age);

/* The same for any age from 0 up, between points too, facing along the trail. */
SwMeadowPose sw_meadow_trail_get_pose (const SwMeadowTrail *self, double age);

bool sw_meadow_trail_passes_within (const SwMeadowTrail *self, SwVec place, double distance);
