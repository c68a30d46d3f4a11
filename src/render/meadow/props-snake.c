#include "render/meadow/props.h"

#include "render/timing.h"

#define TAPER_BLOCKS 5.0
#define TAIL_SIZE 0.45

/* A swallowed apple travels down the body. */
#define BULGE_BLOCKS_PER_SECOND 14.0
#define BULGE_WIDTH 1.6
#define BULGE_SIZE 0.28
#define BULGE_BLOCKS 30.0

/* Neighbours differ a little in size, so that their faces never lie in one plane and flicker. */
#define ODD_BLOCK_SIZE 0.93

#define HURT_BLOCKS 6.0

#define EYE_HEIGHT 0.95

/* Shut eyes are flatter, and have the colour of the skin. */
#define SHUT_EYES 0.3
#define BLINK_PERIOD 3.7
#define BLINK_SECONDS 0.14
#define FLICK_PERIOD 1.9
#define FLICK_SECONDS 0.45

static double
get_bulge (const SwMeadowFrame *frame, int index)
{
  double bulge = 0;

  if (frame->calm || index > BULGE_BLOCKS)
    return 0;

  for (int i = 0; i < frame->bursts.count; i++)
    if (frame->bursts.items[i].thing.kind == SW_THING_APPLE)
      {
        const double at = (frame->time - frame->bursts.items[i].time) * BULGE_BLOCKS_PER_SECOND;

        bulge = MAX (bulge, sw_smooth_step (0, 1, 1 - fabs (index - at) / BULGE_WIDTH));
      }

  return BULGE_SIZE * bulge * (1 - index / BULGE_BLOCKS);
}

static SwProp
make_block (const SwMeadowFrame *frame, int index, SwMeadowPose pose, double knock)
{
  const double blocks = (double) frame->meadow->trail.length / SW_MEADOW_STRIDES_PER_BLOCK;
  const double taper = sw_lerp (TAIL_SIZE, 1, sw_clamp_unit ((blocks - index) / TAPER_BLOCKS));
  const double size = taper * (index % 2 == 1 ? ODD_BLOCK_SIZE : 1) + get_bulge (frame, index);
  const SwColor tint = sw_color_mix (sw_meadow_colors.snake[index % 2], sw_meadow_colors.hurt,
                                     sw_clamp_unit (2 * knock * (1 - index / HURT_BLOCKS)));
  SwProp block = sw_prop_make (index == 0 ? SW_PROP_HEAD : SW_PROP_BLOCK, pose, size, tint);

  /* However thin it is, it reaches its neighbours. */
  block.reach = MAX (1, 1 / size);

  /* Where the snake crosses itself, the part nearer the head lies on top. */
  block.height = 0.06 * (1 - (double) index / frame->meadow->length);
  return block;
}

/* 0 for most of each period, and up to 1 and back in its last `length` seconds. */
static double
get_twitch (const SwMeadowFrame *frame, double period, double length)
{
  const double progress = (fmod (frame->time, period) - (period - length)) / length;

  return frame->calm ? 0 : sin (G_PI * sw_clamp_unit (progress));
}

static void
add_face (GArray *props, const SwMeadowFrame *frame, const SwProp *head, double knock)
{
  const double open =
      frame->waking * (1 - get_twitch (frame, BLINK_PERIOD, BLINK_SECONDS)) * (1 - knock);
  SwProp eyes =
      sw_prop_make (SW_PROP_EYES, head->pose, head->size,
                    sw_color_mix (head->tint, sw_meadow_colors.eye, sw_smooth_step (0, 0.4, open)));
  SwProp tongue = sw_prop_make (SW_PROP_TONGUE, head->pose, head->size, sw_meadow_colors.tongue);

  eyes.height = head->height + EYE_HEIGHT * head->size;
  eyes.stretch = sw_lerp (SHUT_EYES, 1, open);
  tongue.reach = sw_lerp (0.4, 1, frame->waking * get_twitch (frame, FLICK_PERIOD, FLICK_SECONDS));
  g_array_append_val (props, eyes);
  g_array_append_val (props, tongue);
}

void
sw_props_add_snake (GArray *props, const SwMeadowFrame *frame, double reach)
{
  const double knock = sw_meadow_frame_get_knock (frame);

  for (int index = frame->meadow->length - 1; index >= 0; index--)
    {
      const SwMeadowPose pose = sw_meadow_get_block (frame->meadow, index, frame->lag);

      if (sw_vec_distance (pose.place, frame->camera.focus) > reach)
        continue;

      const SwProp block = make_block (frame, index, pose, knock);

      g_array_append_val (props, block);
      if (index == 0)
        add_face (props, frame, &block, knock);
    }
}
