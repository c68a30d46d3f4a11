#include "render/meadow/story.h"

#include "render/timing.h"

#include <glib/gi18n.h>

#define STORY_FIELD_OF_VIEW 0.87

/* Where the camera is at each moment, round the sleeping head. */
static const struct
{
  double time;
  double focus_height, yaw, pitch, distance;
} SHOTS[] = {
  { 0, 7.0, -2.6, 0.03, 22 },   { 4.2, 0.9, -2.2, 0.24, 6.5 }, { 8.6, 3.2, -3.0, 0.16, 17 },
  { 12, 0.8, -3.6, 0.17, 4.2 }, { 14, 0.8, -3.9, 0.2, 4.6 },
};

static const struct
{
  double time;
  const char *text;
} CAPTIONS[] = {
  /* Translators: Pip is the snake. The four captions tell one story. */
  { 0, N_ ("All summer long, little Pip slept in the meadow.") },
  { 4.6, N_ ("Then one night a great wind shook every apple out of the orchard.") },
  { 9.4, N_ ("Pip woke up hungry. Very hungry.") },
  { 13.4, N_ ("Eat all you can, Pip. And mind the trees!") },
};

static SwMeadowCamera
get_shot (const SwMeadowFrame *frame, gsize index)
{
  return (SwMeadowCamera){
    .focus = sw_meadow_get_block (frame->meadow, 1, 0).place,
    .focus_height = SHOTS[index].focus_height,
    .yaw = SHOTS[index].yaw,
    .pitch = SHOTS[index].pitch,
    .distance = SHOTS[index].distance,
    .field_of_view = STORY_FIELD_OF_VIEW,
  };
}

void
sw_meadow_story_direct (SwMeadowFrame *frame, SwMeadowCamera last_shot, double seconds)
{
  const gsize last = G_N_ELEMENTS (SHOTS) - 1;
  gsize shot = 0;

  while (shot < last && SHOTS[shot + 1].time <= seconds)
    shot++;

  const SwMeadowCamera from = get_shot (frame, shot);
  const SwMeadowCamera to = shot < last ? get_shot (frame, shot + 1) : last_shot;
  const double end = shot < last ? SHOTS[shot + 1].time : SW_MEADOW_STORY_SECONDS;
  const double amount = frame->calm ? 1 : sw_smooth_step (SHOTS[shot].time, end, seconds);

  frame->camera = sw_meadow_camera_mix (&from, &to, amount);
  frame->daylight = sw_lerp (SW_MEADOW_NIGHT, frame->daylight, sw_smooth_step (4, 12, seconds));
  frame->windfall = sw_clamp_unit ((seconds - 4.8) / 5);
  frame->waking = sw_smooth_step (11, 11.5, seconds);
}

const char *
sw_meadow_story_get_caption (double seconds)
{
  gsize index = G_N_ELEMENTS (CAPTIONS) - 1;

  while (index > 0 && CAPTIONS[index].time > seconds)
    index--;

  return _ (CAPTIONS[index].text);
}
