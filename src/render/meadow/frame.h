/* All that a picture of Meadow is made from. A plain value that borrows the game. */
#pragma once

#include "render/meadow/camera.h"

/* From the camera's focus to where the fog hides everything. */
#define SW_MEADOW_SIGHT 62.0

/* Values of `daylight`. Any between them will do too. */
#define SW_MEADOW_NIGHT 0.0
#define SW_MEADOW_TWILIGHT 0.5
#define SW_MEADOW_DAY 1.0

#define SW_MEADOW_MAX_BURSTS 12

/* A hit, remembered for as long as it shows. */
typedef struct
{
  SwThing thing;
  SwVec push; /* the way that the snake was going */
  double time;
} SwMeadowBurst;

typedef struct
{
  SwMeadowBurst items[SW_MEADOW_MAX_BURSTS];
  int count;
} SwMeadowBursts;

typedef struct
{
  const SwMeadow *meadow;
  double lag;  /* see sw_meadow_get_block() */
  double time; /* in seconds, on the clock of the bursts */
  SwMeadowCamera camera;
  SwMeadowBursts bursts;
  bool calm; /* leaves out the movement that is only decoration */

  /* From 0 to 1. The opening story moves these; see also SW_MEADOW_DAY. */
  double daylight;
  double windfall; /* how far the apples have come down */
  double waking;   /* how far the snake's eyes are open */
} SwMeadowFrame;

/* By day, from behind the snake, at rest. */
SwMeadowFrame sw_meadow_frame_for (const SwMeadow *meadow);

/* Forgets the oldest when there is no room. */
void sw_meadow_bursts_add (SwMeadowBursts *self, SwMeadowBurst burst);

/* 1 at the moment that an obstacle is hit, and soon 0 again. */
double sw_meadow_frame_get_knock (const SwMeadowFrame *self);

/* The camera, shaken by a knock. */
SwMeadowCamera sw_meadow_frame_get_shaken_camera (const SwMeadowFrame *self);
