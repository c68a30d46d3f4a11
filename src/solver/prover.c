#include "solver/prover.h"

/* Each round should cost a few times more than the last: less repeats work, more overshoots. */
#define LEAST_GROWTH 2
#define MOST_GROWTH 5

static void search (SwProver *self, SwStage *stage, SwPose pose, int budget, SwProof *proof);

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
eat (SwProver *self, SwStage *stage, int apple, SwPose pose, int budget, SwProof *proof)
{
  SwStages *stages = self->question->stages;
  gint16 *rest = &stage->rest[sw_distances_get_entry (&stages->estimator.distances, apple, pose)];

  if (stage->apples == SW_APPLE_BIT (apple))
    {
      keep_win (self);
      *proof = (SwProof){ 0, SW_NO_BLAME };
      return;
    }

  SwStage *next = sw_stages_follow (stages, stage, apple, pose, budget, &self->question->meter);

  if (next == NULL)
    {
      *proof = (SwProof){ *rest, SW_NO_BLAME };
      return;
    }

  search (self, next, pose, budget, proof);

  /* A failure that the body had no part in holds for every way of getting to this gate. */
  if (proof->steps > budget && !self->is_paused && sw_blame_is_empty (&proof->blame))
    *rest = (gint16) proof->steps;
}

static bool
is_blocked (const SwProver *self, const SwStage *stage, SwCell cell, SwBlame *blame)
{
  const int age = sw_trail_get_age (&self->trail, cell);
  const int slack = sw_board_count_blockers (self->question->stages->board, stage->apples) - age;

  if (slack >= 0)
    sw_blame_add (blame, age, slack);

  return slack >= 0;
}

/* Adds what a move to `pose` leads to, to `proof`. False if the body is in the way. */
static bool
make_move (SwProver *self, SwStage *stage, SwPose pose, int budget, SwProof *proof)
{
  const SwCell cell = sw_pose_get_cell (pose);
  const int apple = sw_board_find_apple (self->question->stages->board, cell, stage->apples);
  SwProof later;

  if (is_blocked (self, stage, cell, &proof->blame))
    return false;

  const gint16 before = sw_trail_advance (&self->trail, cell);

  if (apple >= 0)
    eat (self, stage, apple, pose, budget - 1, &later);
  else
    search (self, stage, pose, budget - 1, &later);

  sw_trail_retreat (&self->trail, before);
  sw_blame_add_later (&proof->blame, &later.blame);
  proof->steps = MIN (proof->steps, later.steps + 1);
  return true;
}

/* The same, but it asks the bound first, so that the body is blamed only when it has to be. */
static bool
try_move (SwProver *self, SwStage *stage, SwPose pose, int budget, SwProof *proof)
{
  const int steps = 1 + sw_stages_estimate (self->question->stages, stage, pose);

  if (steps <= budget)
    return make_move (self, stage, pose, budget, proof);

  proof->steps = MIN (proof->steps, steps);
  return false;
}

/* Moves are tried in clockwise order, so a win that is found is the first of all that fit. */
static void
search_fork (SwProver *self, SwStage *stage, SwPose pose, int budget, SwProof *proof)
{
  SwQuestion *question = self->question;
  const SwBoard *board = question->stages->board;
  bool has_moved = false;

  self->is_paused = sw_question_must_pause (question);
  if (self->is_paused
      || sw_nogoods_find (&stage->nogoods, pose, &self->trail, budget, proof,
                          &question->meter.work))
    return;

  SW_FOR_EACH_DIRECTION_IN (move, sw_board_get_moves (board, pose))
    {
      has_moved |= try_move (self, stage, sw_board_move (board, pose, move), budget, proof);
      if (proof->steps <= budget || self->is_paused)
        return;
    }

  if (has_moved)
    sw_nogoods_add (&stage->nogoods, &question->stages->arena, pose, &self->trail, proof);
}

/* In a corridor there is nothing to choose or to remember, and the bound falls by one a step, so it
 * can only change at an apple. */
static void
search (SwProver *self, SwStage *stage, SwPose pose, int budget, SwProof *proof)
{
  const SwBoard *board = self->question->stages->board;
  const guint moves = sw_board_get_moves (board, pose);

  *proof = (SwProof){ SW_FAR, SW_NO_BLAME };
  if (moves == 0 || (moves & (moves - 1)) != 0)
    {
      search_fork (self, stage, pose, budget, proof);
      return;
    }

  const SwPose next = sw_board_move (board, pose, (SwDirection) __builtin_ctz (moves));

  if (sw_board_find_apple (board, sw_pose_get_cell (next), stage->apples) >= 0)
    try_move (self, stage, next, budget, proof);
  else
    make_move (self, stage, next, budget, proof);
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

  self->is_paused = false;
  while (!sw_question_is_answered (question))
    {
      const int to_beat = question->upper_bound + !question->is_first;
      const int most = MIN (to_beat - 1, question->meter.limits.max_steps);
      const int budget = MIN (question->lower_bound + self->margin, most);
      const guint64 began = question->meter.work;
      SwProof proof;

      search (self, question->stage, sw_state_get_pose (question->state), budget, &proof);
      self->round_work += question->meter.work - began;
      if (self->is_paused)
        return;

      if (proof.steps > budget)
        {
          question->lower_bound = proof.steps;
          adjust_margin (self);
        }
    }
}
