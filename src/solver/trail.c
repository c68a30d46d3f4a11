#include "solver/trail.h"

void
sw_trail_init (SwTrail *self, const SwBoard *board, const SwState *state)
{
  self->cells = g_new (SwCell, SW_MAX_LENGTH + SW_MAX_STEPS);
  self->entered = g_new (gint16, board->n_cells);
  self->now = -1;

  for (int cell = 0; cell < board->n_cells; cell++)
    self->entered[cell] = -SW_FAR;
  for (int i = state->length - 1; i >= 0; i--)
    sw_trail_advance (self, state->snake[i]);
}

void
sw_trail_clear (SwTrail *self)
{
  g_free (self->cells);
  g_free (self->entered);
}
