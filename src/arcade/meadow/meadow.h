/* The rules of Meadow. Time moves only in whole steps, and a seed and the input at each step give
 * the same game on every machine. One thread may use a game at a time. */
#pragma once

#include "arcade/meadow/field.h"
#include "arcade/meadow/trail.h"

#define SW_MEADOW_STEPS_PER_SECOND 60
#define SW_MEADOW_RUN_SECONDS 120
#define SW_MEADOW_RUN_STEPS ((gint64) SW_MEADOW_RUN_SECONDS * SW_MEADOW_STEPS_PER_SECOND)

/* Steps of boost that cost a point. */
#define SW_MEADOW_BOOST_PRICE (2 * SW_MEADOW_STEPS_PER_SECOND)

#define SW_MEADOW_STRIDES_PER_BLOCK 6
#define SW_MEADOW_HEAD_RADIUS 0.55

/* In blocks, the head included. At the limit an apple still adds a point. */
#define SW_MEADOW_START_LENGTH 7
#define SW_MEADOW_MAX_LENGTH 2500

#define SW_MEADOW_MAX_SCORE 999999999

typedef enum
{
  SW_MEADOW_ENDLESS,
  SW_MEADOW_TIMED,
} SwMeadowMode;

#define SW_MEADOW_N_MODES 2

typedef struct
{
  double steer; /* from -1, hard left, to 1 */
  SwVec aim;    /* a direction to turn to, which replaces `steer` unless it is zero */
  bool boost;
} SwMeadowInput;

/* Read freely. Only a step changes it, or a reader that restores a saved game. */
typedef struct
{
  SwMeadowMode mode;
  SwMeadowField *field;
  SwRandom random; /* picks the places that things move to */

  SwMeadowTrail trail; /* its newest point is the head */
  SwVec heading;
  double turn; /* the steering in effect, which follows the input smoothly */
  int length;

  gint64 steps;
  int score;
  int boost_steps; /* not yet paid for */
} SwMeadow;

#define SW_MEADOW_MAX_STRIDES 2

/* What a step did. */
typedef struct
{
  int strides;
  int n_hits;
  SwThing hits[SW_MEADOW_MAX_STRIDES]; /* as they were before they moved */
  bool paid_for_boost;
} SwMeadowEvents;

/* Builds the world, which is work for a thread. `scale` is that of sw_meadow_field_new(). */
SwMeadow *sw_meadow_new (SwMeadowMode mode, guint64 seed, int scale);
SwMeadow *sw_meadow_copy (const SwMeadow *self);
void sw_meadow_free (SwMeadow *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwMeadow, sw_meadow_free)

/* Does nothing once the game is over. */
SwMeadowEvents sw_meadow_step (SwMeadow *self, SwMeadowInput input);

bool sw_meadow_is_over (const SwMeadow *self);

/* Whether the head has room to be turned back. Steps keep this true, so a reader has to check it.
 */
bool sw_meadow_clears_fence (const SwMeadow *self);

/* Of a timed run, rounded up. */
int sw_meadow_get_seconds_left (const SwMeadow *self);

/* The points of trail that a snake of `length` blocks keeps. */
int sw_meadow_get_trail_limit (int length);

/* Block 0 is the head. `lag`, up to SW_MEADOW_MAX_STRIDES, looks that many strides into the past,
 * for a frame between two steps. A new block waits inside the tail until the trail has room. */
SwMeadowPose sw_meadow_get_block (const SwMeadow *self, int index, double lag);
