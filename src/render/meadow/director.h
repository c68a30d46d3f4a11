/* Turns a game into frames. It remembers what only shows and is no part of the game: the shot, the
 * debris of hits, and the rush of a boost. A plain value, whose clock ticks once for each step's
 * worth of time, whether or not the game takes one. */
#pragma once

#include "render/meadow/frame.h"

#define SW_MEADOW_DESCENT_SECONDS 1.3

typedef enum
{
  SW_MEADOW_SHOT_ROAM,    /* drifts about the snake */
  SW_MEADOW_SHOT_STORY,   /* see story.h */
  SW_MEADOW_SHOT_DESCENT, /* comes down to the camera of play */
  SW_MEADOW_SHOT_PLAY,
  SW_MEADOW_SHOT_ASCENT, /* and draws back from it */
} SwMeadowShot;

/* How the player wants the game shown. */
typedef struct
{
  SwMeadowLens lens;
  bool twilight;
  bool calm;
  bool preview; /* the camera of play stands in for the roaming one, to show what the lens does */
} SwMeadowLook;

/* For a new world, zero all but the look. */
typedef struct
{
  SwMeadowLook look;
  SwMeadowShot shot;
  gint64 ticks;
  gint64 shot_start;
  int strides; /* in the last tick */
  double rush; /* follows the boost smoothly, from 0 to 1 */
  SwMeadowBursts bursts;
} SwMeadowDirector;

void sw_meadow_director_cut (SwMeadowDirector *self, SwMeadowShot shot);
void sw_meadow_director_tick (SwMeadowDirector *self, bool boosting);

/* For the step that the game took in this tick, if it took one. */
void sw_meadow_director_note_step (SwMeadowDirector *self, const SwMeadow *meadow,
                                   const SwMeadowEvents *events);

/* `fraction` is how much of the next tick has passed. */
double sw_meadow_director_get_shot_seconds (const SwMeadowDirector *self, double fraction);
SwMeadowFrame sw_meadow_director_get_frame (const SwMeadowDirector *self, const SwMeadow *meadow,
                                            double fraction);
