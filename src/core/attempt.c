#include "core/attempt.h"

struct SwAttempt
{
  const SwLevel *level;
  int limit;
  GString *moves;
  GArray *gestures; /* the SwGesture of each move */
  SwState state;    /* its `steps` is the cursor */
  SwHelp help;
  GPtrArray *hinted; /* the moves to each position where a hint was counted */
  bool undoing;      /* the last thing done was an undo, which a held key may go on with */
};

SwAttempt *
sw_attempt_new (const SwLevel *level, int limit)
{
  SwAttempt *self = g_new0 (SwAttempt, 1);

  self->level = sw_level_ref (level);
  self->limit = limit;
  self->moves = g_string_new (NULL);
  self->gestures = g_array_new (FALSE, TRUE, sizeof (SwGesture));
  self->hinted = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  sw_rules_start (level, &self->state);
  return self;
}

static void
seek (SwAttempt *self, int cursor)
{
  if (cursor < self->state.steps)
    sw_rules_start (self->level, &self->state);

  sw_rules_play (self->level, &self->state, self->moves->str + self->state.steps,
                 cursor - self->state.steps, self->limit);
  self->undoing = false;
}

SwAttempt *
sw_attempt_new_resumed (const SwLevel *level, const SwSavedAttempt *saved)
{
  SwAttempt *self = sw_attempt_new (level, saved->limit);
  const int length = sw_rules_play (level, &self->state, saved->moves, -1, saved->limit);

  g_string_append_len (self->moves, saved->moves, length);
  g_array_set_size (self->gestures, (guint) length);
  seek (self, CLAMP (saved->cursor, 0, length));
  self->help = saved->help;
  for (int i = 0; saved->hinted != NULL && saved->hinted[i] != NULL; i++)
    g_ptr_array_add (self->hinted, g_strdup (saved->hinted[i]));

  return self;
}

void
sw_attempt_free (SwAttempt *self)
{
  sw_level_unref (self->level);
  g_string_free (self->moves, TRUE);
  g_array_unref (self->gestures);
  g_ptr_array_unref (self->hinted);
  g_free (self);
}

const SwLevel *
sw_attempt_get_level (const SwAttempt *self)
{
  return self->level;
}

const SwState *
sw_attempt_get_state (const SwAttempt *self)
{
  return &self->state;
}

SwStatus
sw_attempt_get_status (const SwAttempt *self)
{
  return sw_rules_status (self->level, &self->state, self->limit);
}

SwHelp
sw_attempt_get_help (const SwAttempt *self)
{
  return self->help;
}

int
sw_attempt_get_limit (const SwAttempt *self)
{
  return self->limit;
}

const char *
sw_attempt_get_moves (const SwAttempt *self)
{
  return self->moves->str;
}

int
sw_attempt_get_length (const SwAttempt *self)
{
  return (int) self->moves->len;
}

int
sw_attempt_get_cursor (const SwAttempt *self)
{
  return self->state.steps;
}

SwSavedAttempt
sw_attempt_get_saved (const SwAttempt *self)
{
  return (SwSavedAttempt){ self->limit, self->moves->str, self->state.steps, self->help,
                           (const char *const *) self->hinted->pdata };
}

char *
sw_attempt_dup_played (const SwAttempt *self)
{
  return g_strndup (self->moves->str, (gsize) self->state.steps);
}

void
sw_attempt_set_limit (SwAttempt *self, int limit)
{
  g_assert (limit == SW_NO_LIMIT || limit >= sw_attempt_get_length (self));

  self->limit = limit;
}

SwOutcome
sw_attempt_move (SwAttempt *self, SwDirection move, SwGesture gesture)
{
  if (sw_attempt_get_status (self) != SW_STATUS_PLAYING)
    return SW_OUTCOME_OVER;

  const guint cursor = (guint) self->state.steps;
  const SwOutcome outcome = sw_rules_step (self->level, &self->state, move, &self->state);

  if (sw_outcome_is_step (outcome))
    {
      g_string_truncate (self->moves, cursor);
      g_string_append_c (self->moves, sw_direction_to_letter (move));
      g_array_set_size (self->gestures, cursor);
      g_array_append_val (self->gestures, gesture);
      self->undoing = false;
    }

  return outcome;
}

static bool
is_inside_gesture (const SwAttempt *self, int cursor)
{
  return cursor > 0 && cursor < sw_attempt_get_length (self)
         && g_array_index (self->gestures, SwGesture, cursor) == SW_GESTURE_CONTINUES;
}

static int
end_of_gesture (const SwAttempt *self, int stride)
{
  int cursor = self->state.steps + stride;

  while (is_inside_gesture (self, cursor))
    cursor += stride;

  return cursor;
}

bool
sw_attempt_undo (SwAttempt *self, SwGesture gesture)
{
  if (self->state.steps == 0)
    return false;

  if (gesture == SW_GESTURE_BEGINS || !self->undoing)
    self->help.undos++;

  seek (self, end_of_gesture (self, -1));
  self->undoing = true;
  return true;
}

bool
sw_attempt_redo (SwAttempt *self)
{
  return sw_attempt_jump (self, end_of_gesture (self, 1));
}

bool
sw_attempt_jump (SwAttempt *self, int cursor)
{
  if (cursor < 0 || cursor > sw_attempt_get_length (self) || cursor == self->state.steps)
    return false;

  if (cursor < self->state.steps)
    self->help.undos++;

  seek (self, cursor);
  return true;
}

/* However many steps it took to get there. */
static bool
leads_to_position (const SwAttempt *self, const char *moves)
{
  SwState state;

  sw_rules_start (self->level, &state);
  sw_rules_play (self->level, &state, moves, -1, SW_NO_LIMIT);
  state.steps = self->state.steps;
  return sw_state_equal (&state, &self->state);
}

void
sw_attempt_count_hint (SwAttempt *self)
{
  for (guint i = 0; i < self->hinted->len; i++)
    if (leads_to_position (self, g_ptr_array_index (self->hinted, i)))
      return;

  g_ptr_array_add (self->hinted, sw_attempt_dup_played (self));
  self->help.hints++;
}
