#include "arcade/classic/replay.h"

#include <string.h>

/* A state takes about as much memory as this many moves, and they replay in a fraction of a frame.
 */
#define LANDMARK_DISTANCE 4096

static void
add_landmark (SwClassicReplay *replay)
{
  g_ptr_array_add (replay->landmarks, g_atomic_rc_box_dup (sizeof replay->state, &replay->state));
}

SwClassicReplay *
sw_classic_replay_new (const SwClassicOptions *options, guint64 seed)
{
  SwClassicReplay *replay = g_atomic_rc_box_new0 (SwClassicReplay);

  replay->seed = seed;
  replay->moves = g_string_new (NULL);
  replay->meals = g_array_new (FALSE, FALSE, sizeof (int));
  replay->landmarks = g_ptr_array_new_with_free_func (g_atomic_rc_box_release);
  sw_classic_start (options, seed, &replay->state);
  add_landmark (replay);
  return replay;
}

static gpointer
share_landmark (gconstpointer landmark, gpointer unused)
{
  return g_atomic_rc_box_acquire ((gpointer) landmark);
}

SwClassicReplay *
sw_classic_replay_copy (const SwClassicReplay *replay)
{
  SwClassicReplay *copy = g_atomic_rc_box_new (SwClassicReplay);

  *copy = *replay;
  copy->date = replay->date != NULL ? g_date_time_ref (replay->date) : NULL;
  copy->moves = g_string_new_len (replay->moves->str, (gssize) replay->moves->len);
  copy->meals = g_array_copy (replay->meals);
  copy->landmarks = g_ptr_array_copy (replay->landmarks, share_landmark, NULL);
  return copy;
}

const SwClassicReplay *
sw_classic_replay_ref (const SwClassicReplay *replay)
{
  return g_atomic_rc_box_acquire ((gpointer) replay);
}

static void
clear_replay (gpointer data)
{
  SwClassicReplay *replay = data;

  g_clear_pointer (&replay->date, g_date_time_unref);
  g_string_free (replay->moves, TRUE);
  g_array_unref (replay->meals);
  g_ptr_array_unref (replay->landmarks);
}

void
sw_classic_replay_unref (const SwClassicReplay *replay)
{
  g_atomic_rc_box_release_full ((gpointer) replay, clear_replay);
}

SwOutcome
sw_classic_replay_step (SwClassicReplay *replay, SwDirection move)
{
  const SwOutcome outcome = sw_classic_step (&replay->state, move);

  if (outcome == SW_OUTCOME_REVERSED || outcome == SW_OUTCOME_OVER)
    return outcome;

  g_string_append_c (replay->moves, sw_direction_to_letter (move));
  if (outcome == SW_OUTCOME_ATE)
    g_array_append_val (replay->meals, replay->state.steps);
  if (replay->state.steps % LANDMARK_DISTANCE == 0)
    add_landmark (replay);

  return outcome;
}

void
sw_classic_replay_seek (const SwClassicReplay *replay, int count, SwClassicState *state)
{
  g_assert (count >= 0 && count <= replay->state.steps);

  const SwClassicState *landmark = g_ptr_array_index (replay->landmarks, count / LANDMARK_DISTANCE);

  *state = *landmark;
  while (state->steps < count)
    sw_classic_step (state, sw_direction_of_move (replay->moves->str[state->steps]));
}

SwLevel *
sw_classic_replay_dup_level (const SwClassicReplay *replay)
{
  const SwClassicState *start = g_ptr_array_index (replay->landmarks, 0);
  SwLevel *level = sw_level_new (start->options.grid);

  memcpy (level->snake, start->snake, (gsize) start->length * sizeof *start->snake);
  level->length = start->length;
  level->facing = start->facing;
  return level;
}
