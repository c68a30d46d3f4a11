#include "solver/scout.h"

/* A scout gives up once it holds this part of the memory, so that the prover can go on. */
#define MEMORY_DIVISOR 3

/* An earlier position in the same place undoes this many steps of progress. */
#define CROWD_STEPS 4

/* Walking the body costs a unit of work for so many segments. */
#define SEGMENTS_PER_WORK 16

struct SwScout
{
  SwQuestion *question;
  int sight;
  int greed;
  SwFrontier frontier;
  gsize n_crowds;
  guint8 *crowds;   /* the positions met, by the number of apples left and by pose */
  gsize bytes;      /* as last told to the question */
  bool has_skipped; /* a position that may lead to a win, though not to a better one */
};

static int
count_blockers (const SwScout *self, SwAppleSet apples)
{
  return MIN (sw_board_count_blockers (self->question->stages->board, apples), self->sight);
}

static gsize
count_poses (const SwScout *self)
{
  return (gsize) self->question->stages->board->n_cells * SW_N_DIRECTIONS;
}

static void
add_start (SwScout *self)
{
  const SwQuestion *question = self->question;
  const SwState *state = question->state;
  const int n_moves = count_blockers (self, state->apples);
  guint64 shape[SW_SHAPE_MAX_WORDS] = { 0 };

  for (int i = n_moves; i > 0; i--)
    {
      SwDirection move = SW_UP;

      sw_grid_direction (&question->stages->board->level->grid, state->snake[i],
                         state->snake[i - 1], &move);
      sw_shape_advance (shape, move, n_moves, self->frontier.n_words, shape);
    }

  sw_frontier_add (&self->frontier, NULL, question->stage, sw_state_get_pose (state), shape, 0);
}

SwScout *
sw_scout_new (SwQuestion *question, int sight, int greed)
{
  SwScout *self = g_new (SwScout, 1);

  *self = (SwScout){ .question = question, .sight = sight, .greed = greed };
  sw_frontier_init (&self->frontier, sw_shape_count_words (count_blockers (self, 0)));
  self->n_crowds = count_poses (self) * (gsize) sw_apple_set_count (question->state->apples);
  self->crowds = g_malloc0 (self->n_crowds);
  add_start (self);
  return self;
}

void
sw_scout_free (SwScout *self)
{
  self->question->scout_bytes -= self->bytes;
  sw_frontier_clear (&self->frontier);
  g_free (self->crowds);
  g_free (self);
}

/* Whether a position reached in `steps`, with `estimate` to go, could beat the best win. */
static bool
is_promising (SwScout *self, int steps, int estimate)
{
  if (steps + estimate < self->question->upper_bound)
    return true;

  self->has_skipped |= estimate < SW_FAR;
  return false;
}

/* A position waits longer for each earlier one with the same pose and length. Otherwise a head that
 * is shut in would try every shape, and every way of getting there, before it looked elsewhere. */
static void
enqueue (SwScout *self, const SwNode *parent, SwStage *stage, SwPose pose, const guint64 *shape,
         int estimate)
{
  const int n_left = sw_apple_set_count (stage->apples);
  guint8 *crowd = &self->crowds[(gsize) (n_left - 1) * count_poses (self) + pose];
  const int wait = *crowd * CROWD_STEPS * (self->greed - SW_SCOUT_NO_GREED);
  const int rank = (parent->steps + 1) * SW_SCOUT_NO_GREED + estimate * self->greed + wait;

  if (sw_frontier_add (&self->frontier, parent, stage, pose, shape, rank) && *crowd < G_MAXUINT8)
    ++*crowd;
}

static void
expand (SwScout *self, const SwNode *node, SwStage *stage)
{
  const SwStages *stages = self->question->stages;
  const int n_blockers = count_blockers (self, stage->apples);
  const guint blocked =
      sw_shape_find_blocked (node->shape, n_blockers, stages->board, sw_pose_get_cell (node->pose));

  self->question->meter.work += (guint) n_blockers / SEGMENTS_PER_WORK;
  SW_FOR_EACH_DIRECTION_IN (move, sw_board_get_moves (stages->board, node->pose) & ~blocked)
    {
      const SwPose pose = sw_board_move (stages->board, node->pose, move);
      const int estimate = sw_stages_estimate (stages, stage, pose);
      const SwAppleSet left = sw_board_eat (stages->board, sw_pose_get_cell (pose), stage->apples);
      guint64 shape[SW_SHAPE_MAX_WORDS];

      if (!is_promising (self, node->steps + 1, estimate))
        continue;

      sw_shape_advance (node->shape, move, count_blockers (self, left), self->frontier.n_words,
                        shape);
      enqueue (self, node, stage, pose, shape, estimate);
    }
}

static void
keep_win (SwScout *self, const SwNode *node)
{
  char *moves = sw_question_begin_win (self->question, node->steps, false);

  for (; node->parent != NULL; node = node->parent)
    moves[node->steps - 1] = sw_direction_to_letter (sw_pose_get_heading (node->pose));
}

/* Returns whether the node is a win. Its apple's bound is worked out only now that it is needed. */
static bool
visit (SwScout *self, const SwNode *node)
{
  SwQuestion *question = self->question;
  SwStages *stages = question->stages;
  SwStage *stage = node->stage;
  const int apple =
      sw_board_find_apple (stages->board, sw_pose_get_cell (node->pose), stage->apples);

  if (!is_promising (self, node->steps, sw_stages_estimate (stages, stage, node->pose)))
    return false;
  if (apple >= 0 && stage->apples == SW_APPLE_BIT (apple))
    return true;

  if (apple >= 0)
    stage = sw_stages_follow (stages, stage, apple, node->pose, SW_MAX_STEPS, &question->meter);
  if (stage != NULL)
    expand (self, node, stage);

  return false;
}

static bool
must_pause (SwScout *self)
{
  const gsize bytes = sw_frontier_count_bytes (&self->frontier) + self->n_crowds;

  self->question->scout_bytes += bytes - self->bytes;
  self->bytes = bytes;
  return sw_question_must_pause (self->question);
}

SwScoutResult
sw_scout_run (SwScout *self)
{
  while (!must_pause (self))
    {
      const SwNode *node = sw_frontier_pop (&self->frontier);

      if (self->bytes > self->question->meter.limits.max_bytes / MEMORY_DIVISOR)
        return SW_SCOUT_EXHAUSTED;
      if (node == NULL)
        {
          if (!self->has_skipped && self->question->moves == NULL)
            self->question->lower_bound = SW_FAR;
          return SW_SCOUT_EXHAUSTED;
        }

      if (visit (self, node))
        {
          if (self->sight >= SW_MAX_LENGTH)
            keep_win (self, node);
          return SW_SCOUT_ARRIVED;
        }
    }

  return SW_SCOUT_PAUSED;
}
