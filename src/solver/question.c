#include "solver/question.h"

void
sw_question_init (SwQuestion *self, SwStages *stages, const SwState *state,
                  const SwSolverLimits *limits)
{
  const SwPose pose = sw_state_get_pose (state);

  *self = (SwQuestion){ .state = state, .stages = stages, .upper_bound = SW_FAR };
  sw_meter_start (&self->meter, limits);

  /* A question gets at least half of its memory, whatever earlier ones have filled. */
  if (stages->arena.bytes > self->meter.limits.max_bytes / 2)
    sw_stages_forget (stages);

  self->stage = sw_stages_open (stages, state->apples, pose, &self->meter);
  self->lower_bound = self->stage != NULL ? sw_stages_estimate (stages, self->stage, pose) : SW_FAR;
}

void
sw_question_clear (SwQuestion *self)
{
  g_free (self->moves);
}

char *
sw_question_begin_win (SwQuestion *self, int steps, bool is_first)
{
  g_free (self->moves);
  self->moves = g_malloc0 ((gsize) steps + 1);
  self->upper_bound = steps;
  self->is_first = is_first;
  return self->moves;
}
