#include "arcade/meadow/trail.h"

#include <glib.h>

/* A pose faces along the chord over this many strides to either side. */
#define CHORD 2

void
sw_trail_push (SwTrail *self, SwVec point, int max_length)
{
  g_assert (max_length <= SW_TRAIL_CAPACITY);

  self->newest = (self->newest + 1) % SW_TRAIL_CAPACITY;
  self->points[self->newest] = point;
  self->length = MIN (self->length + 1, max_length);
}

SwVec
sw_trail_get (const SwTrail *self, int age)
{
  const int back = MIN (age, self->length - 1);

  return self->points[(self->newest - back + SW_TRAIL_CAPACITY) % SW_TRAIL_CAPACITY];
}

static SwVec
get_place (const SwTrail *self, double age)
{
  const int whole = (int) age;

  return sw_vec_mix (sw_trail_get (self, whole), sw_trail_get (self, whole + 1), age - whole);
}

SwPose
sw_trail_get_pose (const SwTrail *self, double age)
{
  const double back = MIN (age, self->length - 1);
  const SwVec behind = get_place (self, back + CHORD);
  const SwVec ahead = get_place (self, MAX (back - CHORD, 0));

  return (SwPose){ get_place (self, back), sw_vec_unit (sw_vec_between (behind, ahead)) };
}

bool
sw_trail_passes_within (const SwTrail *self, SwVec place, double distance)
{
  for (int age = 0; age < self->length;)
    {
      const double spare = sw_vec_distance (place, sw_trail_get (self, age)) - distance;

      if (spare < 0)
        return true;

      /* The trail comes nearer by at most a stride a point, so these cannot be within reach. */
      age += MAX (1, (int) (spare / SW_TRAIL_STRIDE));
    }

  return false;
}
