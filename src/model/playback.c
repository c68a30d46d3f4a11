#include "model/playback.h"

/* After a longer gap between frames the replay carries on from where it was, and skips nothing. */
#define LONGEST_GAP (G_TIME_SPAN_SECOND / 4)

gint64
sw_playback_get_interval (const SwPlayback *self, int position)
{
  const gint64 slowest = sw_recording_get_interval (self->recording, position) << -SW_SLOWEST_SPEED;

  return slowest >> (self->speed - SW_SLOWEST_SPEED);
}

int
sw_playback_advance (SwPlayback *self, int position, gint64 now)
{
  int due = 0;

  if (!self->started || now - self->next_step > LONGEST_GAP)
    self->next_step = now;
  self->started = true;

  while (self->next_step <= now)
    self->next_step += sw_playback_get_interval (self, position + ++due);

  return due;
}
