/* Counts the work of one question and says when a limit has been reached. */
#pragma once

#include "solver/solver.h"

typedef struct
{
  SwSolverLimits limits;
  gint64 began;
  guint64 work; /* a unit is about what one step of a search costs */
  guint64 turn_end;
  guint64 next_check;
  bool is_spent; /* a limit was reached, so the question is over */
} SwMeter;

/* `limits` may be NULL. */
void sw_meter_start (SwMeter *self, const SwSolverLimits *limits);

/* The searches take turns, measured in work so that they come out the same on every machine. */
void sw_meter_begin_turn (SwMeter *self, guint64 work);

static inline bool
sw_meter_is_due (const SwMeter *self)
{
  return G_UNLIKELY (self->work >= self->next_check);
}

/* Whether the turn or the question is over, with `bytes` in use. Call it whenever it is due. */
bool sw_meter_check (SwMeter *self, gsize bytes);
