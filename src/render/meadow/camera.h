/* Where Meadow is seen from. A camera follows from the game and the time alone, so it moves the
 * same way at any frame rate. Plain values and pure functions. */
#pragma once

#include "arcade/meadow/meadow.h"

/* The player's choices. */
typedef struct
{
  bool overhead;
  double distance;
  double field_of_view; /* in degrees, across the shorter side of the view */
} SwMeadowLens;

#define SW_MEADOW_DEFAULT_LENS ((SwMeadowLens){ false, 12, 60 })

/* It looks at a point over `focus` from `distance` away. Angles are in radians. */
typedef struct
{
  SwVec focus;
  double focus_height;
  double yaw;   /* clockwise from north */
  double pitch; /* down from level */
  double distance;
  double field_of_view;
} SwMeadowCamera;

/* The camera of play. `lag` is that of sw_meadow_get_block(). */
SwMeadowCamera sw_meadow_camera_follow (const SwMeadow *meadow, double lag, SwMeadowLens lens);

/* The camera of the title screen, which drifts ahead of the snake. */
SwMeadowCamera sw_meadow_camera_roam (const SwMeadow *meadow, double lag, double seconds);

/* Further back and higher, for before and after a game. */
SwMeadowCamera sw_meadow_camera_raise (const SwMeadowCamera *self);

SwMeadowCamera sw_meadow_camera_mix (const SwMeadowCamera *from, const SwMeadowCamera *to,
                                     double amount);

/* The ground under the eye, and the eye's height over it. */
SwVec sw_meadow_camera_get_foot (const SwMeadowCamera *self);
double sw_meadow_camera_get_height (const SwMeadowCamera *self);

/* How much is seen across the shorter side of the view, at the focus. */
double sw_meadow_camera_get_span (const SwMeadowCamera *self);

static inline SwVec
sw_vec_from_yaw (double yaw)
{
  return (SwVec){ sin (yaw), -cos (yaw) };
}

static inline double
sw_vec_get_yaw (SwVec direction)
{
  return atan2 (direction.x, -direction.y);
}
