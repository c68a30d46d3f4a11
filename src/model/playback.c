#include "model/playback.h"

/* After a longer gap between frames the replay carries on from where it was, and skips nothing. */
#define LONGEST_GAP (G_TIME_SPAN_SECOND / 4)

gint64
sw_playback_get_interval (const SwPlayback *self)
{
  const gint64 slowest = self->step_ms * G_TIME_SPAN_MILLISECOND << -SW_SLOWEST_SPEED;

  return slowest >> (self->speed - SW_SLOWEST_SPEED);
}

int
sw_playback_advance (SwPlayback *self, gint64 now)
{
  if (!self->started || now - self->next_step > LONGEST_GAP)
    self->next_step = now;
  self->started = true;

  if (now < self->next_step)
    return 0;

  const gint64 interval = sw_playback_get_interval (self);
  const gint64 due = (now - self->next_step) / interval + 1;

  self->next_step += due * interval;
  return (int) due;
}
