/* Progress through an animation. Time is always an argument, in microseconds on any steady clock.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define SW_DEFAULT_GLIDE_MS 130

typedef enum
{
  SW_EASING_OUT, /* fast at first, so that a key press is answered at once */
  SW_EASING_LINEAR,
} SwEasing;

/* All zeros is a timer at rest. */
typedef struct
{
  bool running;
  bool has_start;
  gint64 start;
  gint64 duration;
  double progress; /* from 0 to 1; it means nothing at rest */
} SwTimer;

/* The timer counts from the next sw_timer_advance(), so a late frame never swallows it. */
SwTimer sw_timer_start (int duration_ms);

/* Returns whether it is still running. */
bool sw_timer_advance (SwTimer *timer, gint64 now);

double sw_ease (SwEasing easing, double progress);

/* Rises smoothly from 0 at `from` to 1 at `to`, and is level outside them. */
double sw_smooth_step (double from, double to, double value);

static inline double
sw_lerp (double from, double to, double amount)
{
  return from + (to - from) * amount;
}

static inline double
sw_clamp_unit (double value)
{
  return CLAMP (value, 0, 1);
}
