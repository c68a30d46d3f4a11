#include "arcade/meadow/meadow.h"

/* Radians a step at full steering. The tightest circle has a radius of 3, so the verge is wide
 * enough to turn in. */
#define TURN_RATE 0.042

/* The share of the way to the input that the steering goes in a step. */
#define STEER_RESPONSE 0.22

/* Weaker steering than this is none. Left to die away, it would reach numbers so small that a save
 * cannot hold them. */
#define LEAST_TURN 1e-9

/* How hard an aim steers, for each radian that it is off. */
#define AIM_GAIN 2.2

/* The fence lets go once the snake heads inwards by 30 degrees. */
#define RELEASE_COSINE (-0.5)

/* Things move to somewhere in the haze, so that none is seen to appear. */
#define MIN_MOVE_DISTANCE 65.0

G_STATIC_ASSERT (SW_MEADOW_TRAIL_CAPACITY
                 > (SW_MEADOW_MAX_LENGTH + 1) * SW_MEADOW_STRIDES_PER_BLOCK);

int
sw_meadow_get_trail_limit (int length)
{
  return (length - 1) * SW_MEADOW_STRIDES_PER_BLOCK + SW_MEADOW_MAX_STRIDES + 1;
}

static void
stride (SwMeadow *self, double angle)
{
  const SwVec head = sw_meadow_trail_get (&self->trail, 0);

  self->heading = sw_vec_turn (self->heading, angle);
  sw_meadow_trail_push (&self->trail, sw_vec_advance (head, self->heading, SW_MEADOW_STRIDE),
                        sw_meadow_get_trail_limit (self->length));
}

/* The snake starts in the clearing, lying in a curve that ends facing north. */
static void
lay_snake (SwMeadow *self)
{
  const int n_points = sw_meadow_get_trail_limit (self->length);

  self->heading = SW_VEC_NORTH;
  sw_meadow_trail_push (&self->trail, (SwVec){ -1.5, 6 }, n_points);
  for (int i = 1; i < n_points; i++)
    stride (self, i <= n_points / 2 ? TURN_RATE : -TURN_RATE);
}

SwMeadow *
sw_meadow_new (SwMeadowMode mode, guint64 seed, int scale)
{
  SwMeadow *self = g_new0 (SwMeadow, 1);

  self->mode = mode;
  self->field = sw_meadow_field_new (seed, scale);
  self->random = (SwRandom){ ~seed };
  self->length = SW_MEADOW_START_LENGTH;
  lay_snake (self);
  return self;
}

SwMeadow *
sw_meadow_copy (const SwMeadow *self)
{
  SwMeadow *copy = g_memdup2 (self, sizeof *self);

  copy->field = sw_meadow_field_copy (self->field);
  return copy;
}

void
sw_meadow_free (SwMeadow *self)
{
  sw_meadow_field_free (self->field);
  g_free (self);
}

bool
sw_meadow_is_over (const SwMeadow *self)
{
  return self->mode == SW_MEADOW_TIMED && self->steps >= SW_MEADOW_RUN_STEPS;
}

int
sw_meadow_get_seconds_left (const SwMeadow *self)
{
  return SW_MEADOW_RUN_SECONDS
         - (int) (MIN (self->steps, SW_MEADOW_RUN_STEPS) / SW_MEADOW_STEPS_PER_SECOND);
}

SwMeadowPose
sw_meadow_get_block (const SwMeadow *self, int index, double lag)
{
  return sw_meadow_trail_get_pose (&self->trail, index * SW_MEADOW_STRIDES_PER_BLOCK + lag);
}

static double
get_steering (const SwMeadow *self, SwMeadowInput input)
{
  double steer = input.steer;

  if (input.aim.x != 0 || input.aim.y != 0)
    {
      const SwVec aim = sw_vec_unit (input.aim);
      const double side = sw_vec_dot (aim, sw_vec_right (self->heading));

      steer = sw_vec_dot (aim, self->heading) < 0 ? copysign (1, side) : side * AIM_GAIN;
    }

  return CLAMP (steer, -1, 1);
}

/* The way that the fence turns the snake, as -1 or 1, or 0 where it leaves the snake alone. */
static double
get_fence_turn (const SwMeadowField *field, SwVec head, SwVec heading)
{
  if (sw_vec_length (head) < field->radius - SW_MEADOW_VERGE)
    return 0;

  const SwVec outwards = sw_vec_unit (head);

  if (sw_vec_dot (outwards, heading) < RELEASE_COSINE)
    return 0;

  return sw_vec_dot (outwards, sw_vec_right (heading)) > 0 ? -1 : 1;
}

/* The player has no say while the fence turns the snake, so there is one path to follow. */
bool
sw_meadow_clears_fence (const SwMeadow *self)
{
  SwVec head = sw_meadow_trail_get (&self->trail, 0), heading = self->heading;

  while (sw_vec_length (head) < self->field->radius - SW_MEADOW_HEAD_RADIUS)
    {
      const double turn = get_fence_turn (self->field, head, heading);

      if (turn == 0)
        return true;

      heading = sw_vec_turn (heading, TURN_RATE * turn);
      head = sw_vec_advance (head, heading, SW_MEADOW_STRIDE);
    }

  return false;
}

static void
add_points (SwMeadow *self, int points)
{
  self->score = CLAMP (self->score + points, 0, SW_MEADOW_MAX_SCORE);
}

static void
move_away (SwMeadow *self, const SwThing *thing)
{
  const SwVec head = sw_meadow_trail_get (&self->trail, 0);
  const double clearance = sw_thing_get_spread (thing) + SW_MEADOW_HEAD_RADIUS;
  SwVec place;

  do
    place = sw_meadow_field_pick_place (self->field, thing, &self->random);
  while (sw_vec_distance (place, head) < MIN_MOVE_DISTANCE
         || sw_meadow_trail_passes_within (&self->trail, place, clearance));

  sw_meadow_field_move (self->field, thing->id, place);
}

static void
collide (SwMeadow *self, SwMeadowEvents *events)
{
  const SwThing *thing = sw_meadow_field_find_touched (
      self->field, sw_meadow_trail_get (&self->trail, 0), SW_MEADOW_HEAD_RADIUS);

  if (thing == NULL)
    return;

  events->hits[events->n_hits++] = *thing;
  add_points (self, thing->kind == SW_THING_APPLE ? 1 : -1);
  if (thing->kind == SW_THING_APPLE)
    self->length = MIN (self->length + 1, SW_MEADOW_MAX_LENGTH);

  move_away (self, thing);
}

SwMeadowEvents
sw_meadow_step (SwMeadow *self, SwMeadowInput input)
{
  SwMeadowEvents events = { 0 };

  if (sw_meadow_is_over (self))
    return events;

  self->steps++;
  self->turn += (get_steering (self, input) - self->turn) * STEER_RESPONSE;
  if (fabs (self->turn) < LEAST_TURN)
    self->turn = 0;

  events.strides = input.boost ? SW_MEADOW_MAX_STRIDES : 1;

  for (int i = 0; i < events.strides; i++)
    {
      const double fence_turn =
          get_fence_turn (self->field, sw_meadow_trail_get (&self->trail, 0), self->heading);

      /* A boost widens the player's turns, but not the fence's. */
      stride (self, TURN_RATE * (fence_turn != 0 ? fence_turn : self->turn / events.strides));
      collide (self, &events);
    }

  if (input.boost && ++self->boost_steps == SW_MEADOW_BOOST_PRICE)
    {
      events.paid_for_boost = self->score > 0;
      self->boost_steps = 0;
      add_points (self, -1);
    }

  return events;
}
