/* Places and directions on Meadow's ground. x runs east and y south, and a unit is about the width
 * of the snake. Only operations that IEEE 754 rounds exactly are used, and no sine or cosine, so a
 * game goes the same way on every machine. */
#pragma once

#include <math.h>

typedef struct
{
  double x;
  double y;
} SwVec;

#define SW_VEC_NORTH ((SwVec){ 0, -1 })

static inline SwVec
sw_vec_scale (SwVec v, double factor)
{
  return (SwVec){ v.x * factor, v.y * factor };
}

/* `from`, moved by `amount` times `direction`. */
static inline SwVec
sw_vec_advance (SwVec from, SwVec direction, double amount)
{
  return (SwVec){ from.x + direction.x * amount, from.y + direction.y * amount };
}

static inline SwVec
sw_vec_between (SwVec from, SwVec to)
{
  return (SwVec){ to.x - from.x, to.y - from.y };
}

static inline SwVec
sw_vec_mix (SwVec from, SwVec to, double amount)
{
  return sw_vec_advance (from, sw_vec_between (from, to), amount);
}

static inline double
sw_vec_dot (SwVec a, SwVec b)
{
  return a.x * b.x + a.y * b.y;
}

/* A quarter turn to the right. */
static inline SwVec
sw_vec_right (SwVec v)
{
  return (SwVec){ -v.y, v.x };
}

static inline double
sw_vec_length (SwVec v)
{
  return sqrt (sw_vec_dot (v, v));
}

static inline double
sw_vec_distance (SwVec a, SwVec b)
{
  return sw_vec_length (sw_vec_between (a, b));
}

/* North, for a vector that is too short to have a direction. */
static inline SwVec
sw_vec_unit (SwVec v)
{
  const double length = sw_vec_length (v);

  return length > 1e-9 ? sw_vec_scale (v, 1 / length) : SW_VEC_NORTH;
}

/* Turns a direction to the right by a small angle in radians. */
static inline SwVec
sw_vec_turn (SwVec direction, double angle)
{
  return sw_vec_unit (sw_vec_advance (direction, sw_vec_right (direction), angle));
}
