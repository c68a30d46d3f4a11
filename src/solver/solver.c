#include "solver/solver.h"

#include "solver/portfolio.h"

struct SwSolver
{
  const SwLevel *level;
  SwBoard board;
  SwPockets pockets;
  SwStages *stages; /* made for the first question that the pockets alone do not answer */
};

SwSolver *
sw_solver_new (const SwLevel *level)
{
  SwSolver *self = g_new (SwSolver, 1);

  self->level = sw_level_ref (level);
  self->stages = NULL;
  sw_board_init (&self->board, level);
  sw_pockets_init (&self->pockets, &self->board);
  return self;
}

void
sw_solver_free (SwSolver *self)
{
  g_clear_pointer (&self->stages, sw_stages_free);
  sw_board_clear (&self->board);
  sw_level_unref (self->level);
  g_free (self);
}

const SwLevel *
sw_solver_get_level (const SwSolver *self)
{
  return self->level;
}

/* Leaves a question at least half of its memory, whatever earlier ones have filled. */
static SwStages *
prepare_stages (SwSolver *self, gsize max_bytes)
{
  if (self->stages == NULL)
    self->stages = sw_stages_new (&self->board, &self->pockets);
  else if (self->stages->arena.bytes > max_bytes / 2)
    sw_stages_forget (self->stages);

  return self->stages;
}

/* Sets up a question with the bounds that need no search. */
static void
pose_question (SwSolver *self, const SwState *state, const SwSolverLimits *limits,
               SwQuestion *question)
{
  const SwPose pose = sw_state_get_pose (state);

  *question = (SwQuestion){ .state = state, .lower_bound = SW_FAR, .upper_bound = SW_FAR };
  sw_meter_start (&question->meter, limits);

  if (state->apples == 0)
    question->lower_bound = question->upper_bound = 0;
  if (sw_pockets_get_ends (&self->pockets, state->apples).first == 0)
    return;

  question->stages = prepare_stages (self, question->meter.limits.max_bytes);
  question->stage = sw_stages_open (question->stages, state->apples, pose, &question->meter);
  question->lower_bound = sw_stages_estimate (question->stages, question->stage, pose);
}

int
sw_solver_lower_bound (SwSolver *self, const SwState *state)
{
  SwQuestion question;

  pose_question (self, state, NULL, &question);
  return question.lower_bound;
}

static SwSolution *
make_solution (const SwSolver *self, SwQuestion *question)
{
  SwSolution *solution = g_new0 (SwSolution, 1);

  solution->work = question->meter.work;
  if (question->moves == NULL && question->lower_bound >= SW_FAR)
    {
      solution->verdict = SW_VERDICT_UNSOLVABLE;
      solution->obstacle = sw_pockets_find_obstacle (&self->pockets, question->state->apples);
      return solution;
    }

  solution->lower_bound = question->lower_bound;
  if (question->moves != NULL)
    {
      solution->moves = g_steal_pointer (&question->moves);
      solution->steps = question->upper_bound;
      if (sw_question_is_won (question))
        solution->verdict = SW_VERDICT_OPTIMAL;
    }

  return solution;
}

SwSolution *
sw_solver_solve (SwSolver *self, const SwState *state, const SwSolverLimits *limits)
{
  SwQuestion question;
  SwState start;

  if (state == NULL)
    {
      sw_rules_start (self->level, &start);
      state = &start;
    }

  pose_question (self, state, limits, &question);
  if (state->apples == 0)
    sw_question_begin_win (&question, 0, true);
  if (!sw_question_is_answered (&question))
    sw_portfolio_run (&question);

  return make_solution (self, &question);
}

SwSolution *
sw_solve_level (const SwLevel *level, const SwSolverLimits *limits)
{
  g_autoptr (SwSolver) solver = sw_solver_new (level);

  return sw_solver_solve (solver, NULL, limits);
}
