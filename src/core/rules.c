#include "core/rules.h"

#include <string.h>

bool
sw_state_equal (const SwState *a, const SwState *b)
{
  return a->apples == b->apples && a->steps == b->steps && a->length == b->length
         && a->facing == b->facing
         && memcmp (a->snake, b->snake, (gsize) a->length * sizeof (SwCell)) == 0;
}

static SwAppleSet
apple_on (const SwLevel *level, const SwState *state, SwCell cell)
{
  const int index = sw_level_find_apple (level, cell);

  return index < 0 ? 0 : state->apples & SW_APPLE_BIT (index);
}

bool
sw_state_has_apple (const SwLevel *level, const SwState *state, SwCell cell)
{
  return apple_on (level, state, cell) != 0;
}

void
sw_rules_start (const SwLevel *level, SwState *state)
{
  *state = (SwState){ .length = level->length, .facing = level->facing };
  memcpy (state->snake, level->snake, (gsize) level->length * sizeof (SwCell));
  if (level->n_apples > 0)
    state->apples = G_MAXUINT64 >> (SW_MAX_APPLES - level->n_apples);
}

static bool
is_on_spike (const SwLevel *level, const SwState *state)
{
  return level->tiles[state->snake[0]] == SW_TILE_SPIKE;
}

static SwOutcome
probe (const SwLevel *level, const SwState *state, SwDirection move, SwCell *target)
{
  const SwOutcome outcome = sw_snake_probe (&level->grid, sw_state_get_snake (state), move, target);

  if (outcome == SW_OUTCOME_MOVED && level->tiles[*target] == SW_TILE_WALL)
    return SW_OUTCOME_HIT_WALL;

  return outcome;
}

SwOutcome
sw_rules_step (const SwLevel *level, const SwState *before, SwDirection move, SwState *after)
{
  if (before->apples == 0 || is_on_spike (level, before))
    return SW_OUTCOME_OVER;

  SwCell target;
  const SwOutcome outcome = probe (level, before, move, &target);

  if (outcome != SW_OUTCOME_MOVED)
    return outcome;

  const SwAppleSet eaten = apple_on (level, before, target);

  after->length = sw_snake_advance (sw_state_get_snake (before), target, eaten != 0, after->snake);
  after->apples = before->apples ^ eaten;
  after->steps = before->steps + 1;
  after->facing = move;

  if (eaten != 0)
    return SW_OUTCOME_ATE;

  return is_on_spike (level, after) ? SW_OUTCOME_SPIKED : SW_OUTCOME_MOVED;
}

static bool
is_out_of_steps (const SwState *state, int limit)
{
  return state->steps >= (limit == SW_NO_LIMIT ? SW_MAX_STEPS : limit);
}

SwStatus
sw_rules_status (const SwLevel *level, const SwState *state, int limit)
{
  if (state->apples == 0)
    return SW_STATUS_WON;
  if (is_on_spike (level, state))
    return SW_STATUS_SPIKED;
  if (is_out_of_steps (state, limit))
    return SW_STATUS_OUT_OF_STEPS;

  SwCell target;

  SW_FOR_EACH_DIRECTION (move)
    if (probe (level, state, move, &target) == SW_OUTCOME_MOVED)
      return SW_STATUS_PLAYING;

  return SW_STATUS_STUCK;
}

int
sw_rules_play (const SwLevel *level, SwState *state, const char *moves, int count, int limit)
{
  SwDirection move;
  int made = 0;

  while (made != count && !is_out_of_steps (state, limit)
         && sw_direction_from_letter (moves[made], &move)
         && sw_outcome_is_step (sw_rules_step (level, state, move, state)))
    made++;

  return made;
}
