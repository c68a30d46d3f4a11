#include "arcade/meadow/trail.h"

#include <glib.h>

/* A pose faces along the chord over this many strides to either side. */
#define CHORD 2

void
sw_meadow_trail_push (SwMeadowTrail *self, SwVec point, int max_length)
{
  g_assert (max_length <= SW_MEADOW_TRAIL_CAPACITY);

  self->newest = (self->newest + 1) % SW_MEADOW_TRAIL_CAPACITY;
  self->points[self->newest] = point;
  self->length = MIN (self->length + 1, max_length);
}

SwVec
sw_meadow_trail_get (const SwMeadowTrail *self, int age)
{
  const int back = MIN (age, self->length - 1);

  return self->points[(self->newest - back + SW_MEADOW_TRAIL_CAPACITY) % SW_MEADOW_TRAIL_CAPACITY];
}

static SwVec
get_place (const SwMeadowTrail *self, double age)
{
  const int whole = (int) age;

  return sw_vec_mix (sw_meadow_trail_get (self, whole), sw_meadow_trail_get (self, whole + 1),
                     age - whole);
}

SwMeadowPose
sw_meadow_trail_get_pose (const SwMeadowTrail *self, double age)
{
  const double back = MIN (age, self->length - 1);
  const SwVec behind = get_place (self, back + CHORD);
  const SwVec ahead = get_place (self, MAX (back - CHORD, 0));

  return (SwMeadowPose){ get_place (self, back), sw_vec_unit (sw_vec_between (behind, ahead)) };
}

bool
sw_meadow_trail_passes_within (const SwMeadowTrail *self, SwVec place, double distance)
{
  for (int age = 0; age < self->length;)
    {
      const double spare = sw_vec_distance (place, sw_meadow_trail_get (self, age)) - distance;

      if (spare < 0)
        return true;

      /* The trail comes nearer by at most a stride a point, so these cannot be within reach. */
      age += MAX (1, (int) (spare / SW_MEADOW_STRIDE));
    }

  return false;
}
