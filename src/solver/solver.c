#include "solver/solver.h"

#include "solver/portfolio.h"

struct SwSolver
{
  const SwLevel *level;
  SwBoard board;
  SwPockets *pockets;
  SwStages *stages; /* made for the first question that the pockets alone do not answer */
};

SwSolver *
sw_solver_new (const SwLevel *level)
{
  SwSolver *self = g_new (SwSolver, 1);

  self->level = sw_level_ref (level);
  self->stages = NULL;
  sw_board_init (&self->board, level);
  self->pockets = sw_pockets_new (&self->board);
  return self;
}

void
sw_solver_free (SwSolver *self)
{
  g_clear_pointer (&self->stages, sw_stages_free);
  g_free (self->pockets);
  sw_board_clear (&self->board);
  sw_level_unref (self->level);
  g_free (self);
}

const SwLevel *
sw_solver_get_level (const SwSolver *self)
{
  return self->level;
}

static bool
is_plainly_lost (const SwSolver *self, const SwState *state)
{
  return sw_outlook_find_ends (&(SwOutlook){ state->apples, self->pockets }).first == 0;
}

static SwStages *
get_stages (SwSolver *self)
{
  if (self->stages == NULL)
    self->stages = sw_stages_new (self->pockets);

  return self->stages;
}

int
sw_solver_lower_bound (SwSolver *self, const SwState *state)
{
  if (state->apples == 0)
    return 0;
  if (is_plainly_lost (self, state))
    return SW_FAR;

  g_auto (SwQuestion) question;

  sw_question_init (&question, get_stages (self), state, NULL);
  return question.lower_bound;
}

static void
search (SwSolver *self, const SwState *state, const SwSolverLimits *limits, SwSolution *solution)
{
  g_auto (SwQuestion) question;

  sw_question_init (&question, get_stages (self), state, limits);
  if (!sw_question_is_answered (&question))
    sw_portfolio_run (&question);

  solution->work = question.meter.work;
  if (question.lower_bound >= SW_FAR)
    return;

  solution->verdict = sw_question_is_won (&question) ? SW_VERDICT_OPTIMAL : SW_VERDICT_UNKNOWN;
  solution->lower_bound = question.lower_bound;
  solution->steps = question.moves != NULL ? question.upper_bound : 0;
  solution->moves = g_steal_pointer (&question.moves);
}

SwSolution *
sw_solver_solve (SwSolver *self, const SwState *state, const SwSolverLimits *limits)
{
  SwSolution *solution = g_new0 (SwSolution, 1);
  SwState start;

  if (state == NULL)
    {
      sw_rules_start (self->level, &start);
      state = &start;
    }

  if (state->apples == 0)
    {
      *solution = (SwSolution){ SW_VERDICT_OPTIMAL, g_strdup ("") };
      return solution;
    }

  solution->verdict = SW_VERDICT_UNSOLVABLE;
  if (is_plainly_lost (self, state))
    solution->obstacle = sw_outlook_find_obstacle (&(SwOutlook){ state->apples, self->pockets });
  else
    search (self, state, limits, solution);

  return solution;
}

SwSolution *
sw_solve_level (const SwLevel *level, const SwSolverLimits *limits)
{
  g_autoptr (SwSolver) solver = sw_solver_new (level);

  return sw_solver_solve (solver, NULL, limits);
}
