#include "arcade/meadow/pilot.h"

#define SIGHT 24.0
#define LOOK_AHEAD 4.5
#define ELBOW_ROOM 0.5

/* An apple inside the snake's tightest circle would be orbited for ever. */
#define TURNING_RADIUS 3.3

/* Now and then it goes straight on, which breaks any loop that it has fallen into. */
#define DAYDREAM_PERIOD 1200
#define DAYDREAM_STEPS 120

SwMeadowInput
sw_meadow_pilot_steer (const SwMeadow *meadow)
{
  const SwVec head = sw_meadow_trail_get (&meadow->trail, 0);
  SwNearby nearby = sw_nearby_start (meadow->field, head, SIGHT);
  SwMeadowInput chase = { 0 }, swerve = { 0 };
  double best_cost = INFINITY, nearest_threat = LOOK_AHEAD;

  for (const SwThing *thing; (thing = sw_nearby_next (&nearby)) != NULL;)
    {
      const SwVec offset = sw_vec_between (head, thing->place);
      const double distance = sw_vec_length (offset);
      const double ahead = sw_vec_dot (offset, meadow->heading);
      const double side = sw_vec_dot (offset, sw_vec_right (meadow->heading));
      const double cost = 2 * distance - ahead;

      if (thing->kind == SW_THING_APPLE)
        {
          if (cost < best_cost && hypot (ahead, fabs (side) - TURNING_RADIUS) > TURNING_RADIUS - 1)
            {
              best_cost = cost;
              chase.aim = offset;
            }
        }
      else if (ahead > 0 && ahead < nearest_threat
               && fabs (side) < sw_thing_get_core (thing) + SW_MEADOW_HEAD_RADIUS + ELBOW_ROOM)
        {
          nearest_threat = ahead;
          swerve.steer = side > 0 ? -1 : 1;
        }
    }

  const bool daydreaming = meadow->steps % DAYDREAM_PERIOD < DAYDREAM_STEPS;

  return swerve.steer != 0 || daydreaming ? swerve : chase;
}
