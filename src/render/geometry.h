/* Places on a board, measured in cells from its top left corner. Plain values. */
#pragma once

#include "core/grid.h"

typedef struct
{
  double x;
  double y;
} SwPoint;

typedef struct
{
  double left;
  double top;
  double right;
  double bottom;
} SwBox;

/* Where a board lies on a surface: its top left corner and the side of a cell. */
typedef struct
{
  double left;
  double top;
  double cell;
} SwLayout;

/* How the snake runs through a cell. */
typedef struct
{
  SwDirection in; /* the direction in which it enters */
  SwDirection out;
  double radius; /* of a turn, up to half a cell */
} SwCourse;

static inline SwPoint
sw_point_move (SwPoint point, SwDirection direction, double distance)
{
  return (SwPoint){ point.x + sw_direction_dx (direction) * distance,
                    point.y + sw_direction_dy (direction) * distance };
}

static inline SwPoint
sw_cell_centre (const SwGrid *grid, SwCell cell)
{
  return (SwPoint){ sw_grid_x (grid, cell) + 0.5, sw_grid_y (grid, cell) + 0.5 };
}

static inline SwBox
sw_box_around (SwPoint centre, double reach)
{
  return (SwBox){ centre.x - reach, centre.y - reach, centre.x + reach, centre.y + reach };
}

/* Angles are in radians, clockwise from the right. */
static inline double
sw_direction_angle (SwDirection direction)
{
  return ((int) direction - SW_RIGHT) * G_PI_2;
}

static inline SwBox
sw_box_union (SwBox a, SwBox b)
{
  return (SwBox){ MIN (a.left, b.left), MIN (a.top, b.top), MAX (a.right, b.right),
                  MAX (a.bottom, b.bottom) };
}

static inline bool
sw_box_overlaps (SwBox a, SwBox b)
{
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

SwPoint sw_point_move_at_angle (SwPoint point, double angle, double distance);

/* Part of the way from one angle to another, the short way round. */
double sw_angle_mix (double from, double to, double amount);

/* `along` runs from 0, where the course enters the cell round `centre`, to 1, where it leaves. */
SwPoint sw_course_get_point (const SwCourse *course, SwPoint centre, double along);

/* The direction of travel there, as a step of length 1. */
SwPoint sw_course_get_heading (const SwCourse *course, double along);
