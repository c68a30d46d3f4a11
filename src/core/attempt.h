/* One try at a level: its moves, a cursor into them, and the help taken. The position is always
 * what the moves before the cursor give. Owned by one thread at a time. */
#pragma once

#include "core/rules.h"
#include "core/stars.h"

typedef struct SwAttempt SwAttempt;

/* Whether an input starts a gesture or goes on with one: a held key, or a click-to-walk. */
typedef enum
{
  SW_GESTURE_BEGINS,
  SW_GESTURE_CONTINUES,
} SwGesture;

/* All that it takes to carry on with an attempt later. A view: it owns nothing. */
typedef struct
{
  int limit;
  const char *moves; /* those that can be redone included */
  int cursor;
  SwHelp help;
  const char *const *hinted; /* the moves to each position where a hint was paid for; may be NULL */
} SwSavedAttempt;

SwAttempt *sw_attempt_new (const SwLevel *level, int limit);

/* Carries on from stored moves. Those that cannot be made are dropped. */
SwAttempt *sw_attempt_new_resumed (const SwLevel *level, const SwSavedAttempt *saved);
void sw_attempt_free (SwAttempt *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwAttempt, sw_attempt_free)

const SwLevel *sw_attempt_get_level (const SwAttempt *self);
const SwState *sw_attempt_get_state (const SwAttempt *self);
SwStatus sw_attempt_get_status (const SwAttempt *self);
SwHelp sw_attempt_get_help (const SwAttempt *self);
int sw_attempt_get_limit (const SwAttempt *self);

/* Every move, those that can be redone included. The cursor counts those that are made. */
const char *sw_attempt_get_moves (const SwAttempt *self);
int sw_attempt_get_length (const SwAttempt *self);
int sw_attempt_get_cursor (const SwAttempt *self);

/* Valid until the attempt changes. */
SwSavedAttempt sw_attempt_get_saved (const SwAttempt *self);

/* The moves before the cursor. */
char *sw_attempt_dup_played (const SwAttempt *self);

/* `limit` must not be under the number of moves on record. */
void sw_attempt_set_limit (SwAttempt *self, int limit);

/* A step drops the moves that could have been redone. */
SwOutcome sw_attempt_move (SwAttempt *self, SwDirection move, SwGesture gesture);

/* Each returns whether the cursor moved. Going back counts one undo for each gesture, and going
 * forward refunds nothing. Undo and redo take the moves of one gesture together. */
bool sw_attempt_undo (SwAttempt *self, SwGesture gesture);
bool sw_attempt_redo (SwAttempt *self);
bool sw_attempt_jump (SwAttempt *self, int cursor);

/* Free in a position where one was counted before. */
void sw_attempt_count_hint (SwAttempt *self);
