/* One question to the solver: what the searches share, and the answer that they close in on. */
#pragma once

#include "solver/stages.h"

#define SW_WORK_PER_POSITION 2

typedef struct
{
  const SwState *state;
  SwStages *stages;
  SwStage *stage; /* that of `state` */
  SwMeter meter;
  gsize scout_bytes;

  int lower_bound; /* SW_FAR once it is proved that there is no win */
  int upper_bound; /* the length of `moves`, or SW_FAR */
  char *moves;
  bool is_first; /* no win as short as `moves` comes before it in clockwise order */
} SwQuestion;

/* Starts with the bounds that need no search. It borrows `stages` and `state`, which has apples. */
void sw_question_init (SwQuestion *self, SwStages *stages, const SwState *state,
                       const SwSolverLimits *limits);
void sw_question_clear (SwQuestion *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwQuestion, sw_question_clear)

static inline SwPose
sw_state_get_pose (const SwState *state)
{
  return sw_pose (state->snake[0], state->facing);
}

static inline bool
sw_question_is_won (const SwQuestion *self)
{
  return self->is_first && self->lower_bound == self->upper_bound;
}

static inline bool
sw_question_is_answered (const SwQuestion *self)
{
  return sw_question_is_won (self) || self->lower_bound > self->meter.limits.max_steps;
}

/* Counts one step of a search, and says whether its turn or the question is over. */
static inline bool
sw_question_must_pause (SwQuestion *self)
{
  self->meter.work += SW_WORK_PER_POSITION;
  return sw_meter_is_due (&self->meter)
         && sw_meter_check (&self->meter, sw_stages_count_bytes (self->stages) + self->scout_bytes);
}

/* Makes room for a better win, whose moves the caller then writes. */
char *sw_question_begin_win (SwQuestion *self, int steps, bool is_first);
