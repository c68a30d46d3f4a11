#include "solver/meter.h"

/* Well under a millisecond. */
#define CHECK_INTERVAL 2048

/* Kept back for what is allocated between two checks, and for what is too small to count. */
#define RESERVE_DIVISOR 8

void
sw_meter_start (SwMeter *self, const SwSolverLimits *limits)
{
  *self = (SwMeter){ .turn_end = G_MAXUINT64 };
  if (limits != NULL)
    self->limits = *limits;

  if (self->limits.max_seconds > 0)
    self->began = g_get_monotonic_time ();
  if (self->limits.max_bytes == 0)
    self->limits.max_bytes = SW_SOLVER_DEFAULT_BYTES;
  self->limits.max_bytes -= self->limits.max_bytes / RESERVE_DIVISOR;
  if (self->limits.max_work == 0)
    self->limits.max_work = G_MAXUINT64;
  if (self->limits.max_steps <= 0 || self->limits.max_steps > SW_MAX_STEPS)
    self->limits.max_steps = SW_MAX_STEPS;
}

void
sw_meter_begin_turn (SwMeter *self, guint64 work)
{
  self->turn_end = self->work + work;
  self->next_check = self->work;
}

static bool
is_out_of_time (const SwMeter *self)
{
  return self->limits.max_seconds > 0
         && (double) (g_get_monotonic_time () - self->began) / G_USEC_PER_SEC
                >= self->limits.max_seconds;
}

bool
sw_meter_check (SwMeter *self, gsize bytes)
{
  const SwSolverLimits *limits = &self->limits;

  self->is_spent = self->is_spent || self->work >= limits->max_work || bytes >= limits->max_bytes
                   || is_out_of_time (self)
                   || (limits->should_stop != NULL && limits->should_stop (limits->stop_data));
  if (self->is_spent || self->work >= self->turn_end)
    return true;

  self->next_check = MIN (self->work + CHECK_INTERVAL, MIN (self->turn_end, limits->max_work));
  return false;
}
