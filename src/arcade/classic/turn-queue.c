#include "arcade/classic/turn-queue.h"

#include <string.h>

void
sw_turn_queue_press (SwTurnQueue *queue, const SwClassicState *state, SwDirection key)
{
  if (queue->n_turns == SW_MAX_WAITING_TURNS)
    return;

  const SwDirection facing = queue->n_turns > 0 ? queue->turns[queue->n_turns - 1] : state->facing;
  const SwDirection wanted =
      state->options.two_keys ? sw_direction_turn (facing, sw_direction_dx (key)) : key;

  if (wanted != facing && wanted != sw_direction_opposite (facing))
    queue->turns[queue->n_turns++] = wanted;
}

SwDirection
sw_turn_queue_take (SwTurnQueue *queue, const SwClassicState *state)
{
  if (queue->n_turns == 0)
    return state->facing;

  const SwDirection turn = queue->turns[0];

  queue->n_turns--;
  memmove (queue->turns, queue->turns + 1, (gsize) queue->n_turns * sizeof turn);
  return turn;
}
