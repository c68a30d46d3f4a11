#include "core/replay.h"

SwReplay *
sw_replay_new (const SwLevel *level, int limit, const char *moves, SwHelp help, GDateTime *date)
{
  SwReplay *replay = g_atomic_rc_box_new0 (SwReplay);
  SwLevel *played = sw_level_copy (level);

  played->max_steps = limit;
  replay->level = played;
  replay->moves = g_strdup (moves);
  replay->help = help;
  replay->date = date != NULL ? g_date_time_ref (date) : NULL;
  return replay;
}

const SwReplay *
sw_replay_ref (const SwReplay *replay)
{
  return g_atomic_rc_box_acquire ((SwReplay *) replay);
}

static void
clear_replay (gpointer data)
{
  SwReplay *replay = data;

  sw_level_unref (replay->level);
  g_free (replay->moves);
  g_clear_pointer (&replay->date, g_date_time_unref);
}

void
sw_replay_unref (const SwReplay *replay)
{
  g_atomic_rc_box_release_full ((SwReplay *) replay, clear_replay);
}

void
sw_replay_seek (const SwReplay *replay, int count, SwState *state)
{
  sw_rules_start (replay->level, state);
  sw_rules_play (replay->level, state, replay->moves, count, SW_NO_LIMIT);
}
