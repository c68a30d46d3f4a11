#include "render/meadow/camera.h"

#include "render/geometry.h"
#include "render/timing.h"

#define DEGREE (G_PI / 180)

/* The chase camera looks along the chord of this many strides, which smooths the turns. */
#define CHASE_CHORD 22
#define CHASE_PITCH (21 * DEGREE)
#define CHASE_LEAD 1.5

#define OVERHEAD_PITCH (68 * DEGREE)
#define OVERHEAD_DISTANCE_FACTOR 2.0

/* The title's camera stays ahead of the snake, to see its face, and swings from side to side. */
#define ROAM_CHORD 110
#define ROAM_SWING (55 * DEGREE)
#define ROAM_SWING_RATE 0.13
#define ROAM_FOCUS_AGE 28

SwMeadowCamera
sw_meadow_camera_follow (const SwMeadow *meadow, double lag, SwMeadowLens lens)
{
  const SwVec head = sw_meadow_get_block (meadow, 0, lag).place;
  const SwVec behind = sw_meadow_trail_get_pose (&meadow->trail, lag + CHASE_CHORD).place;
  const SwVec ahead = sw_vec_unit (sw_vec_between (behind, head));

  if (lens.overhead)
    return (SwMeadowCamera){
      .focus = head,
      .pitch = OVERHEAD_PITCH,
      .distance = lens.distance * OVERHEAD_DISTANCE_FACTOR,
      .field_of_view = lens.field_of_view * DEGREE,
    };

  return (SwMeadowCamera){
    .focus = sw_vec_advance (head, ahead, CHASE_LEAD),
    .focus_height = lens.distance * 0.15,
    .yaw = sw_vec_get_yaw (ahead),
    .pitch = CHASE_PITCH,
    .distance = lens.distance,
    .field_of_view = lens.field_of_view * DEGREE,
  };
}

SwMeadowCamera
sw_meadow_camera_roam (const SwMeadow *meadow, double lag, double seconds)
{
  const SwVec head = sw_meadow_get_block (meadow, 0, lag).place;
  const SwVec behind = sw_meadow_trail_get_pose (&meadow->trail, lag + ROAM_CHORD).place;

  return (SwMeadowCamera){
    .focus = sw_vec_mix (
        head, sw_meadow_trail_get_pose (&meadow->trail, lag + ROAM_FOCUS_AGE).place, 0.35),
    .focus_height = 1.5,
    .yaw = sw_vec_get_yaw (sw_vec_between (head, behind))
           + ROAM_SWING * cos (seconds * ROAM_SWING_RATE),
    .pitch = 9 * DEGREE,
    .distance = 11,
    .field_of_view = 50 * DEGREE,
  };
}

SwMeadowCamera
sw_meadow_camera_raise (const SwMeadowCamera *self)
{
  SwMeadowCamera raised = *self;

  raised.distance *= 1.45;
  raised.pitch += 2 * DEGREE;
  return raised;
}

SwMeadowCamera
sw_meadow_camera_mix (const SwMeadowCamera *from, const SwMeadowCamera *to, double amount)
{
  return (SwMeadowCamera){
    .focus = sw_vec_mix (from->focus, to->focus, amount),
    .focus_height = sw_lerp (from->focus_height, to->focus_height, amount),
    .yaw = sw_angle_mix (from->yaw, to->yaw, amount),
    .pitch = sw_lerp (from->pitch, to->pitch, amount),
    .distance = sw_lerp (from->distance, to->distance, amount),
    .field_of_view = sw_lerp (from->field_of_view, to->field_of_view, amount),
  };
}

SwVec
sw_meadow_camera_get_foot (const SwMeadowCamera *self)
{
  return sw_vec_advance (self->focus, sw_vec_from_yaw (self->yaw),
                         -self->distance * cos (self->pitch));
}

double
sw_meadow_camera_get_height (const SwMeadowCamera *self)
{
  return self->focus_height + self->distance * sin (self->pitch);
}

double
sw_meadow_camera_get_span (const SwMeadowCamera *self)
{
  return 2 * self->distance * tan (self->field_of_view / 2);
}
