/* The puzzle's rules. Play, replays, the editor and the command line all move through
 * sw_rules_step(). Pure functions on plain values. */
#pragma once

#include "core/level.h"

#define SW_MAX_LENGTH (SW_MAX_START_LENGTH + SW_MAX_APPLES)

/* Bit i stands for the level's apple i. */
typedef guint64 SwAppleSet;

#define SW_APPLE_BIT(index) ((SwAppleSet) 1 << (index))
#define SW_FOR_EACH_APPLE(name, set)                                                               \
  for (SwAppleSet name##_rest = (set), (name) = 0;                                                 \
       name##_rest != 0 && ((name) = (SwAppleSet) __builtin_ctzll (name##_rest), true);            \
       name##_rest &= name##_rest - 1)

/* A position. Cells past `length` mean nothing, so compare with sw_state_equal(). */
typedef struct
{
  SwAppleSet apples; /* those not eaten yet */
  int steps;
  int length;
  SwDirection facing;
  SwCell snake[SW_MAX_LENGTH];
} SwState;

typedef enum
{
  SW_STATUS_PLAYING,
  SW_STATUS_WON,
  SW_STATUS_SPIKED,
  SW_STATUS_OUT_OF_STEPS,
  SW_STATUS_STUCK,
} SwStatus;

static inline bool
sw_status_is_loss (SwStatus status)
{
  return status > SW_STATUS_WON;
}

static inline int
sw_apple_set_count (SwAppleSet apples)
{
  return __builtin_popcountll (apples);
}

static inline SwSnake
sw_state_get_snake (const SwState *state)
{
  return (SwSnake){ state->snake, state->length, state->facing };
}

bool sw_state_equal (const SwState *a, const SwState *b);

/* Whether an apple that has not been eaten lies on `cell`. */
bool sw_state_has_apple (const SwLevel *level, const SwState *state, SwCell cell);

void sw_rules_start (const SwLevel *level, SwState *state);

/* Writes `after`, which may be `before`, only when the outcome is a step. The step limit belongs to
 * an attempt and plays no part here. */
SwOutcome sw_rules_step (const SwLevel *level, const SwState *before, SwDirection move,
                         SwState *after);

/* With SW_NO_LIMIT the steps run out at SW_MAX_STEPS. */
SwStatus sw_rules_status (const SwLevel *level, const SwState *state, int limit);

/* Makes up to `count` of `moves` (all when negative) from `state`, and returns how many were made.
 * It stops at the first move that is refused, comes after the end, or is no move at all. */
int sw_rules_play (const SwLevel *level, SwState *state, const char *moves, int count, int limit);
