#include "solver/analysis/choices.h"

static SwJudgement
weigh (const SwAnalysis *self, int position, SwDirection move, int limit, SwSolver *solver,
       const SwSolverLimits *limits)
{
  const char letter[] = { sw_direction_to_letter (move), '\0' };
  g_autoptr (SwAnalysis) branch =
      sw_analysis_new_branch (self, position, letter, limits->max_seconds);

  sw_analysis_complete (branch, solver, limits);

  const SwJudgement judgement = sw_analysis_judge (branch, position + 1, limit);

  return judgement.grade != SW_GRADE_NONE ? judgement
                                          : sw_analysis_judge (branch, position + 1, SW_NO_LIMIT);
}

SwChoices
sw_analysis_weigh_choices (const SwAnalysis *self, int position, int limit, SwSolver *solver,
                           const SwSolverLimits *limits)
{
  const SwTrack *track = sw_analysis_get_track (self);
  SwChoices choices = { 0 };
  SwState state, next;

  sw_track_seek (track, position, &state);
  if (sw_rules_status (track->level, &state, SW_NO_LIMIT) != SW_STATUS_PLAYING)
    return choices;

  SW_FOR_EACH_DIRECTION (move)
    if (sw_outcome_is_step (sw_rules_step (track->level, &state, move, &next)))
      choices.moves[move] = (SwChoice){ true, weigh (self, position, move, limit, solver, limits) };

  return choices;
}
