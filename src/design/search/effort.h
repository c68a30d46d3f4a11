/* What a search may still spend. Work is counted in positions looked at, so it is the same on every
 * machine; the caller's time limit and stop callback can only end a search sooner. */
#pragma once

#include "solver/solver.h"

typedef struct
{
  const SwSolverLimits *limits; /* borrowed, may be NULL */
  gint64 deadline;              /* monotonic time, 0 for none */
  guint64 spent;
  guint64 ceiling;   /* the present search gives up when `spent` passes this */
  guint64 next_poll; /* when to look at the clock and the callback again */
  bool stopped;      /* by the caller's limits, and so for every later search too */
} SwEffort;

/* Of `limits`, the time and the stop callback apply. Nothing is allowed yet. */
SwEffort sw_effort_begin (const SwSolverLimits *limits);

/* Gives the next search `work` units, whatever the last one left. */
void sw_effort_allow (SwEffort *self, guint64 work);

/* Asks the clock and the callback now. */
bool sw_effort_is_stopped (SwEffort *self);

static inline bool
sw_effort_ran_out (const SwEffort *self)
{
  return self->stopped || self->spent > self->ceiling;
}

/* False when the search has to give up. */
static inline bool
sw_effort_spend (SwEffort *self, guint64 work)
{
  self->spent += work;
  if (G_UNLIKELY (self->spent >= self->next_poll))
    sw_effort_is_stopped (self);

  return !sw_effort_ran_out (self);
}
