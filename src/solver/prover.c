#include "solver/prover.h"

/* Each round should cost a few times more than the last: less repeats work, more overshoots. */
#define LEAST_GROWTH 2
#define MOST_GROWTH 5

/* What a search found: a win in `steps` if that is within its budget. Otherwise no win takes fewer,
 * with any body that `blame` applies to. */
typedef struct
{
  int steps;
  SwBlame blame;
} Outcome;

static void search (SwProver *self, SwStage *stage, SwPose pose, int budget, Outcome *outcome);

void
sw_prover_init (SwProver *self, SwQuestion *question)
{
  *self = (SwProver){ .question = question };
  sw_trail_init (&self->trail, question->stages->board, question->state);
}

void
sw_prover_clear (SwProver *self)
{
  sw_trail_clear (&self->trail);
}

static void
keep_win (SwProver *self)
{
  const SwGrid *grid = &self->question->stages->board->level->grid;
  const int start = self->question->state->length - 1;
  const SwCell *cells = self->trail.cells + start;
  const int steps = self->trail.now - start;
  char *moves = sw_question_begin_win (self->question, steps, true);

  for (int i = 0; i < steps; i++)
    {
      SwDirection move = SW_UP;

      sw_grid_direction (grid, cells[i], cells[i + 1], &move);
      moves[i] = sw_direction_to_letter (move);
    }
}

static void
eat (SwProver *self, SwStage *stage, int apple, SwPose pose, int budget, Outcome *outcome)
{
  SwStages *stages = self->question->stages;
  gint16 *rest = &stage->rest[sw_distances_get_entry (&stages->distances, apple, pose)];

  if (stage->apples == SW_APPLE_BIT (apple))
    {
      keep_win (self);
      *outcome = (Outcome){ 0, SW_NO_BLAME };
      return;
    }

  SwStage *next = sw_stages_follow (stages, stage, apple, pose, budget, &self->question->meter);

  if (next == NULL)
    {
      *outcome = (Outcome){ *rest, SW_NO_BLAME };
      return;
    }

  search (self, next, pose, budget, outcome);

  /* A failure that the body had no part in holds for every way of getting to this gate. */
  if (outcome->steps > budget && !self->is_paused && sw_blame_is_empty (&outcome->blame))
    *rest = (gint16) outcome->steps;
}

static void
step (SwProver *self, SwStage *stage, SwPose pose, int budget, Outcome *outcome)
{
  const SwCell cell = sw_pose_get_cell (pose);
  const int apple = sw_board_find_apple (self->question->stages->board, cell, stage->apples);
  const gint16 before = sw_trail_advance (&self->trail, cell);

  if (apple >= 0)
    eat (self, stage, apple, pose, budget - 1, outcome);
  else
    search (self, stage, pose, budget - 1, outcome);

  sw_trail_retreat (&self->trail, before);
  outcome->steps++;
}

/* Whether a step to `pose` is worth trying. If not, the reason goes into `outcome`. The body is
 * asked last, so that it is blamed only when it has to be. */
static bool
may_step (const SwProver *self, const SwStage *stage, SwPose pose, int budget, Outcome *outcome)
{
  const SwStages *stages = self->question->stages;
  const int steps = 1 + sw_stages_estimate (stages, stage, pose);

  if (steps > budget)
    {
      outcome->steps = MIN (outcome->steps, steps);
      return false;
    }

  const int age = sw_trail_get_age (&self->trail, sw_pose_get_cell (pose));
  const int slack = sw_board_count_blockers (stages->board, stage->apples) - age;

  if (slack >= 0)
    sw_blame_add (&outcome->blame, age, slack);

  return slack < 0;
}

/* The search may have raised the bound here above the budget, and that needs no body to hold. */
static void
learn (SwProver *self, SwStage *stage, SwPose pose, int budget, Outcome *outcome)
{
  SwStages *stages = self->question->stages;
  const int estimate = sw_stages_estimate (stages, stage, pose);

  if (estimate > budget && (estimate >= outcome->steps || !sw_blame_is_empty (&outcome->blame)))
    *outcome = (Outcome){ estimate, SW_NO_BLAME };
  else
    sw_nogoods_add (&stage->nogoods, &stages->arena, pose, &self->trail, outcome->steps,
                    &outcome->blame);
}

static void
search (SwProver *self, SwStage *stage, SwPose pose, int budget, Outcome *outcome)
{
  *outcome = (Outcome){ SW_FAR, SW_NO_BLAME };
  self->is_paused = sw_question_must_pause (self->question);
  if (self->is_paused
      || sw_nogoods_find (&stage->nogoods, pose, &self->trail, budget, &outcome->steps,
                          &outcome->blame, &self->question->meter.work))
    return;

  const SwCell *next = self->question->stages->board->squares[sw_pose_get_cell (pose)].next;
  bool has_stepped = false;

  SW_FOR_EACH_DIRECTION (move)
    {
      Outcome later;

      if (next[move] == SW_NO_CELL || move == sw_direction_opposite (sw_pose_get_heading (pose))
          || !may_step (self, stage, sw_pose (next[move], move), budget, outcome))
        continue;

      has_stepped = true;
      step (self, stage, sw_pose (next[move], move), budget, &later);
      outcome->steps = MIN (outcome->steps, later.steps);
      if (later.steps <= budget || self->is_paused)
        return;

      sw_blame_add_later (&outcome->blame, &later.blame);
    }

  if (has_stepped)
    learn (self, stage, pose, budget, outcome);
}

static void
adjust_margin (SwProver *self)
{
  if (self->round_work < LEAST_GROWTH * self->last_round_work)
    self->margin = MIN (self->margin + 1 + self->margin / 2, SW_MAX_STEPS);
  else if (self->round_work > MOST_GROWTH * self->last_round_work)
    self->margin /= 2;

  self->last_round_work = self->round_work;
  self->round_work = 0;
}

void
sw_prover_run (SwProver *self)
{
  SwQuestion *question = self->question;

  while (!sw_question_is_answered (question))
    {
      const int to_beat = question->upper_bound + !question->is_first;
      const int most = MIN (to_beat - 1, question->meter.limits.max_steps);
      const int budget = MIN (question->lower_bound + self->margin, most);
      const guint64 began = question->meter.work;
      Outcome outcome;

      search (self, question->stage, sw_state_get_pose (question->state), budget, &outcome);
      self->round_work += question->meter.work - began;
      if (self->is_paused)
        return;

      if (outcome.steps > budget)
        {
          question->lower_bound = outcome.steps;
          adjust_margin (self);
        }
    }
}
