/* The exact search: depth first, within a budget of steps that rises until a win fits.
 *
 * A failure raises the lower bound and leaves its reasons in the stages, so that neither the next
 * budget, the next turn nor the next question has to find them again.
 */
#pragma once

#include "solver/question.h"

typedef struct
{
  SwQuestion *question;
  SwTrail trail;
  bool is_paused;

  int margin; /* how far above the lower bound the budget is */
  guint64 round_work;
  guint64 last_round_work;
} SwProver;

void sw_prover_init (SwProver *self, SwQuestion *question);
void sw_prover_clear (SwProver *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwProver, sw_prover_clear)

/* Searches until the question is answered or the turn is over. */
void sw_prover_run (SwProver *self);
