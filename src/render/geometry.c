#include "render/geometry.h"

#include <math.h>

SwPoint
sw_point_move_at_angle (SwPoint point, double angle, double distance)
{
  return (SwPoint){ point.x + cos (angle) * distance, point.y + sin (angle) * distance };
}

double
sw_angle_mix (double from, double to, double amount)
{
  return from + remainder (to - from, 2 * G_PI) * amount;
}

SwPoint
sw_course_get_point (const SwCourse *course, SwPoint centre, double along)
{
  const double past_centre = along - 0.5;
  const double radius = course->radius;

  if (course->in == course->out || fabs (past_centre) >= radius)
    return sw_point_move (centre, past_centre < 0 ? course->in : course->out, past_centre);

  const double turned = (past_centre + radius) / (2 * radius) * G_PI_2;
  const SwPoint point = sw_point_move (centre, course->in, radius * (sin (turned) - 1));

  return sw_point_move (point, course->out, radius * (1 - cos (turned)));
}

SwPoint
sw_course_get_heading (const SwCourse *course, double along)
{
  const double past_centre = along - 0.5;
  const SwPoint still = { 0, 0 };

  if (course->in == course->out || fabs (past_centre) >= course->radius)
    return sw_point_move (still, past_centre < 0 ? course->in : course->out, 1);

  const double turned = (past_centre + course->radius) / (2 * course->radius) * G_PI_2;

  return sw_point_move (sw_point_move (still, course->in, cos (turned)), course->out, sin (turned));
}
