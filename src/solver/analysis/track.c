#include "solver/analysis/track.h"

#include <string.h>

#define CHECKPOINT_INTERVAL 32

const SwTrack *
sw_track_new (const SwLevel *level, const char *moves)
{
  SwTrack *self = g_atomic_rc_box_new (SwTrack);
  SwState state;

  self->level = sw_level_ref (level);
  self->moves = g_strdup (moves);
  self->length = (int) strlen (moves);
  self->checkpoints = g_new (SwState, self->length / CHECKPOINT_INTERVAL + 1);

  sw_rules_start (level, &state);
  for (int position = 0; position <= self->length; position += CHECKPOINT_INTERVAL)
    {
      g_assert (state.steps == position);
      self->checkpoints[position / CHECKPOINT_INTERVAL] = state;
      sw_rules_play (level, &state, moves + position, CHECKPOINT_INTERVAL, SW_NO_LIMIT);
    }
  g_assert (state.steps == self->length);

  return self;
}

const SwTrack *
sw_track_ref (const SwTrack *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
clear_track (gpointer data)
{
  SwTrack *self = data;

  sw_level_unref (self->level);
  g_free (self->moves);
  g_free (self->checkpoints);
}

void
sw_track_unref (const SwTrack *self)
{
  g_atomic_rc_box_release_full ((gpointer) self, clear_track);
}

void
sw_track_seek (const SwTrack *self, int position, SwState *state)
{
  g_assert (position >= 0 && position <= self->length);

  *state = self->checkpoints[position / CHECKPOINT_INTERVAL];
  sw_rules_play (self->level, state, self->moves + state->steps, position - state->steps,
                 SW_NO_LIMIT);
}

int
sw_moves_count_shared (const char *a, const char *b)
{
  int count = 0;

  while (a[count] != '\0' && a[count] == b[count])
    count++;

  return count;
}
