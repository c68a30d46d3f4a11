#include "render/timing.h"

/* Whatever starts a timer happened before the frame that first sees it. Counting that much as gone
 * lets the very first frame show movement. */
#define HEAD_START_US 12000

SwTimer
sw_timer_start (int duration_ms)
{
  return (SwTimer){ .running = duration_ms > 0, .duration = duration_ms * G_TIME_SPAN_MILLISECOND };
}

bool
sw_timer_advance (SwTimer *timer, gint64 now)
{
  if (!timer->running)
    return false;

  if (!timer->has_start)
    timer->start = now - HEAD_START_US;

  timer->has_start = true;
  timer->progress = sw_clamp_unit ((double) (now - timer->start) / (double) timer->duration);
  timer->running = timer->progress < 1;
  return timer->running;
}

double
sw_ease (SwEasing easing, double progress)
{
  return easing == SW_EASING_LINEAR ? progress : progress * (2 - progress);
}

double
sw_smooth_step (double from, double to, double value)
{
  const double amount = sw_clamp_unit ((value - from) / (to - from));

  return amount * amount * (3 - 2 * amount);
}
