#include "render/meadow/props.h"

#include "arcade/meadow/noise.h"
#include "render/timing.h"

#define FALL_HEIGHT 22.0
#define BOUNCE_HEIGHT 1.1

/* The share of the windfall that one apple's fall takes, and the share of that before it lands. */
#define FALL_SHARE 0.4
#define LANDING 0.72

#define TOPPLE_SECONDS 0.55
#define SWALLOW_SECONDS 0.12
#define BIT_SECONDS 0.8
#define BITS_PER_BURST 14
#define GRAVITY 16.0

SwProp
sw_prop_make (SwPropKind kind, SwMeadowPose pose, double size, SwColor tint)
{
  return (SwProp){ kind, pose, .size = size, .stretch = 1, .reach = 1, .tint = tint };
}

SwProp
sw_prop_for_thing (const SwThing *thing)
{
  SwRandom looks = sw_meadow_noise_cell (0, thing->id, thing->kind);
  const SwMeadowPose pose = { thing->place, sw_vec_from_yaw (2 * G_PI * sw_random_unit (&looks)) };
  SwProp prop = sw_prop_make ((SwPropKind) thing->kind, pose, thing->size,
                              sw_meadow_get_tint (thing->kind, sw_random_unit (&looks)));

  if (thing->kind != SW_THING_APPLE)
    prop.stretch = sw_lerp (0.85, 1.2, sw_random_unit (&looks));

  return prop;
}

/* Returns whether the apple has come into the picture yet. */
static bool
animate_apple (SwProp *prop, int id, const SwMeadowFrame *frame)
{
  SwRandom random = sw_meadow_noise_cell (1, id, 0);
  const double phase = sw_random_unit (&random);
  const double fall = sw_clamp_unit ((frame->windfall - phase * (1 - FALL_SHARE)) / FALL_SHARE);

  if (fall < LANDING)
    prop->height = FALL_HEIGHT * (1 - pow (fall / LANDING, 2));
  else
    prop->height = BOUNCE_HEIGHT * sin (G_PI * (fall - LANDING) / (1 - LANDING));

  if (!frame->calm)
    {
      prop->height += 0.14 * (1 + sin (3 * frame->time + 2 * G_PI * phase));
      prop->pose.facing = sw_vec_from_yaw (frame->time + 2 * G_PI * phase);
    }

  prop->tilt = 0.18;
  return fall > 0;
}

static void
add_things (GArray *props, const SwMeadowFrame *frame, double reach)
{
  SwNearby nearby = sw_nearby_start (frame->meadow->field, frame->camera.focus, reach);

  for (const SwThing *thing; (thing = sw_nearby_next (&nearby)) != NULL;)
    {
      SwProp prop = sw_prop_for_thing (thing);

      if (sw_prop_is_tree (&prop) && !frame->calm)
        prop.tilt = 0.018 * sin (1.3 * frame->time + thing->place.x * 0.2);

      if (thing->kind != SW_THING_APPLE || animate_apple (&prop, thing->id, frame))
        g_array_append_val (props, prop);
    }
}

/* An apple is gone in a gulp. An obstacle is bowled over, away from the snake. */
static void
add_remains (GArray *props, const SwMeadowBurst *burst, double age)
{
  const bool eaten = burst->thing.kind == SW_THING_APPLE;
  const double progress = age / (eaten ? SWALLOW_SECONDS : TOPPLE_SECONDS);

  if (progress >= 1)
    return;

  SwProp prop = sw_prop_for_thing (&burst->thing);

  prop.size *= 1 - progress * progress;
  if (!eaten)
    {
      prop.pose.place = sw_vec_advance (prop.pose.place, burst->push, 7 * progress);
      prop.pose.facing = burst->push;
      prop.height = 1.6 * sin (G_PI * progress);
      prop.tilt = 1.7 * progress;
    }

  g_array_append_val (props, prop);
}

static void
add_bits (GArray *props, const SwMeadowBurst *burst, double age)
{
  const SwProp source = sw_prop_for_thing (&burst->thing);
  const bool eaten = burst->thing.kind == SW_THING_APPLE;
  SwRandom random = sw_meadow_noise_cell (2, burst->thing.id, 0);

  for (int i = 0; i < BITS_PER_BURST; i++)
    {
      const SwVec away = sw_vec_from_yaw (2 * G_PI * sw_random_unit (&random));
      const SwVec velocity = sw_vec_advance (sw_vec_scale (burst->push, 5), away,
                                             sw_lerp (1.5, 4.5, sw_random_unit (&random)));
      const double lift = sw_lerp (3, 7, sw_random_unit (&random));
      const SwMeadowPose pose = { sw_vec_advance (burst->thing.place, velocity, age), away };
      SwProp bit = sw_prop_make (SW_PROP_BIT, pose, (eaten ? 1 : 1.6) * (1 - age / BIT_SECONDS),
                                 i % 3 == 0 ? sw_meadow_colors.marking : source.tint);

      bit.height = MAX (0, 0.7 + age * (lift - GRAVITY * age / 2));
      bit.tilt = 9 * age;
      g_array_append_val (props, bit);
    }
}

void
sw_props_add_all (GArray *props, const SwMeadowFrame *frame, double reach)
{
  sw_props_add_snake (props, frame, reach);
  add_things (props, frame, reach);
  sw_props_add_scenery (props, frame, reach);

  for (int i = 0; i < frame->bursts.count && !frame->calm; i++)
    {
      const SwMeadowBurst *burst = &frame->bursts.items[i];
      const double age = MAX (0, frame->time - burst->time);

      add_remains (props, burst, age);
      if (age < BIT_SECONDS)
        add_bits (props, burst, age);
    }
}
