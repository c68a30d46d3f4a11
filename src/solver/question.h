/* One question to the solver: what the searches share, and the answer that they close in on. */
#pragma once

#include "solver/stages.h"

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
  self->meter.work++;
  return sw_meter_is_due (&self->meter)
         && sw_meter_check (&self->meter, sw_stages_count_bytes (self->stages) + self->scout_bytes);
}

/* Makes room for a better win, whose moves the caller then writes. */
static inline char *
sw_question_begin_win (SwQuestion *self, int steps, bool is_first)
{
  g_free (self->moves);
  self->moves = g_malloc0 ((gsize) steps + 1);
  self->upper_bound = steps;
  self->is_first = is_first;
  return self->moves;
}
