#include "render/meadow/director.h"

#include "render/meadow/story.h"
#include "render/timing.h"

/* A boost widens the view by this share, a part of the way at each tick. */
#define RUSH_WIDENING 0.14
#define RUSH_RESPONSE 0.09

#define ASCENT_SECONDS 2.5

static double
to_seconds (gint64 ticks, double fraction)
{
  return ((double) ticks + fraction) / SW_MEADOW_STEPS_PER_SECOND;
}

void
sw_meadow_director_cut (SwMeadowDirector *self, SwMeadowShot shot)
{
  self->shot = shot;
  self->shot_start = self->ticks;
}

void
sw_meadow_director_tick (SwMeadowDirector *self, bool boosting)
{
  self->ticks++;
  self->strides = 0;
  self->rush = sw_lerp (self->rush, boosting, RUSH_RESPONSE);
}

void
sw_meadow_director_note_step (SwMeadowDirector *self, const SwMeadow *meadow,
                              const SwMeadowEvents *events)
{
  self->strides = events->strides;
  for (int i = 0; i < events->n_hits; i++)
    sw_meadow_bursts_add (&self->bursts, (SwMeadowBurst){ events->hits[i], meadow->heading,
                                                          to_seconds (self->ticks, 0) });
}

double
sw_meadow_director_get_shot_seconds (const SwMeadowDirector *self, double fraction)
{
  return to_seconds (self->ticks - self->shot_start, fraction);
}

/* Turns the camera of play into that of the shot. */
static void
aim (const SwMeadowDirector *self, SwMeadowFrame *frame, double seconds)
{
  const SwMeadowCamera raised = sw_meadow_camera_raise (&frame->camera);

  if (self->shot == SW_MEADOW_SHOT_ROAM && !self->look.preview)
    frame->camera = sw_meadow_camera_roam (frame->meadow, frame->lag, seconds);
  else if (self->shot == SW_MEADOW_SHOT_STORY)
    sw_meadow_story_direct (frame, frame->calm ? frame->camera : raised, seconds);
  else if (self->shot == SW_MEADOW_SHOT_DESCENT && !frame->calm)
    frame->camera = sw_meadow_camera_mix (&raised, &frame->camera,
                                          sw_smooth_step (0, SW_MEADOW_DESCENT_SECONDS, seconds));
  else if (self->shot == SW_MEADOW_SHOT_ASCENT)
    frame->camera =
        sw_meadow_camera_mix (&frame->camera, &raised, sw_smooth_step (0, ASCENT_SECONDS, seconds));
}

SwMeadowFrame
sw_meadow_director_get_frame (const SwMeadowDirector *self, const SwMeadow *meadow, double fraction)
{
  SwMeadowFrame frame = sw_meadow_frame_for (meadow);

  frame.lag = self->strides * (1 - fraction);
  frame.time = to_seconds (self->ticks, fraction);
  frame.camera = sw_meadow_camera_follow (meadow, frame.lag, self->look.lens);
  frame.bursts = self->bursts;
  frame.calm = self->look.calm;
  frame.daylight = self->look.twilight ? SW_MEADOW_TWILIGHT : SW_MEADOW_DAY;
  if (!frame.calm)
    frame.camera.field_of_view *= 1 + RUSH_WIDENING * self->rush;

  aim (self, &frame, sw_meadow_director_get_shot_seconds (self, fraction));
  return frame;
}
