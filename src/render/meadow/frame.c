#include "render/meadow/frame.h"

#include <string.h>

#define KNOCK_SECONDS 0.45
#define SHAKE_REACH 0.22
#define SHAKE_RATE 45

SwMeadowFrame
sw_meadow_frame_for (const SwMeadow *meadow)
{
  return (SwMeadowFrame){
    .meadow = meadow,
    .camera = sw_meadow_camera_follow (meadow, 0, SW_MEADOW_DEFAULT_LENS),
    .daylight = SW_MEADOW_DAY,
    .windfall = 1,
    .waking = 1,
  };
}

void
sw_meadow_bursts_add (SwMeadowBursts *self, SwMeadowBurst burst)
{
  if (self->count == SW_MEADOW_MAX_BURSTS)
    memmove (self->items, self->items + 1, --self->count * sizeof burst);

  self->items[self->count++] = burst;
}

double
sw_meadow_frame_get_knock (const SwMeadowFrame *self)
{
  double knock = 0;

  for (int i = 0; i < self->bursts.count; i++)
    if (self->bursts.items[i].thing.kind != SW_THING_APPLE)
      knock = MAX (knock, 1 - (self->time - self->bursts.items[i].time) / KNOCK_SECONDS);

  return MIN (knock, 1);
}

SwMeadowCamera
sw_meadow_frame_get_shaken_camera (const SwMeadowFrame *self)
{
  SwMeadowCamera camera = self->camera;
  const double knock = self->calm ? 0 : sw_meadow_frame_get_knock (self);

  camera.focus = sw_vec_advance (camera.focus, sw_vec_right (sw_vec_from_yaw (camera.yaw)),
                                 SHAKE_REACH * knock * knock * sin (self->time * SHAKE_RATE));
  return camera;
}
