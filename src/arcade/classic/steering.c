#include "arcade/classic/steering.h"

#include <string.h>

void
sw_steering_press (SwSteering *steering, const SwClassicState *state, SwDirection key)
{
  if (steering->n_turns == SW_STEERING_MAX_TURNS)
    return;

  const SwDirection facing =
      steering->n_turns > 0 ? steering->turns[steering->n_turns - 1] : state->facing;
  const SwDirection wanted =
      state->options.two_keys ? sw_direction_turn (facing, sw_direction_dx (key)) : key;

  if (wanted != facing && wanted != sw_direction_opposite (facing))
    steering->turns[steering->n_turns++] = wanted;
}

SwDirection
sw_steering_take (SwSteering *steering, const SwClassicState *state)
{
  if (steering->n_turns == 0)
    return state->facing;

  const SwDirection turn = steering->turns[0];

  steering->n_turns--;
  memmove (steering->turns, steering->turns + 1, (gsize) steering->n_turns * sizeof turn);
  return turn;
}
