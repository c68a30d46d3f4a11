#include "design/search/effort.h"

/* About a millisecond of searching. */
#define WORK_BETWEEN_POLLS 4096

SwEffort
sw_effort_begin (const SwSolverLimits *limits)
{
  SwEffort effort = { .limits = limits };

  if (limits != NULL && limits->max_seconds > 0)
    effort.deadline =
        g_get_monotonic_time () + (gint64) (MIN (limits->max_seconds, G_MAXINT) * G_USEC_PER_SEC);

  return effort;
}

void
sw_effort_allow (SwEffort *self, guint64 work)
{
  self->ceiling = self->spent + work;
}

bool
sw_effort_is_stopped (SwEffort *self)
{
  const SwSolverLimits *limits = self->limits;

  self->next_poll = self->spent + WORK_BETWEEN_POLLS;
  if (!self->stopped && limits != NULL)
    self->stopped = (self->deadline != 0 && g_get_monotonic_time () >= self->deadline)
                    || (limits->should_stop != NULL && limits->should_stop (limits->stop_data));

  return self->stopped;
}
