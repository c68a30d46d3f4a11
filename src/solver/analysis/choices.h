/* What each move from one position would cost. Threads as for the solver. */
#pragma once

#include "solver/analysis/grades.h"

typedef struct
{
  bool legal;

  /* As though the game were still to be won, so that moves can be told apart after it is lost too.
   * The grade is SW_GRADE_NONE only where no win exists at all. */
  SwJudgement judgement;
} SwChoice;

typedef struct
{
  SwChoice moves[SW_N_DIRECTIONS];
} SwChoices;

/* `limit` is the one that the game was played under, and `limits` apply to each move. */
SwChoices sw_analysis_weigh_choices (const SwAnalysis *self, int position, int limit,
                                     SwSolver *solver, const SwSolverLimits *limits);
