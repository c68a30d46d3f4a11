#include "solver/stages.h"

#include "solver/hash.h"

#include <string.h>

SwStages *
sw_stages_new (const SwPockets *pockets)
{
  SwStages *self = g_new0 (SwStages, 1);

  self->board = pockets->board;
  sw_estimator_init (&self->estimator, pockets);
  sw_table_init (&self->table);
  return self;
}

void
sw_stages_free (SwStages *self)
{
  sw_estimator_clear (&self->estimator);
  sw_arena_clear (&self->arena);
  sw_table_clear (&self->table);
  g_free (self);
}

void
sw_stages_forget (SwStages *self)
{
  sw_arena_clear (&self->arena);
  sw_table_clear (&self->table);
  sw_table_init (&self->table);
}

gsize
sw_stages_count_bytes (const SwStages *self)
{
  return self->arena.bytes + sw_table_count_bytes (&self->table)
         + sw_estimator_count_bytes (&self->estimator);
}

static SwStage *
find_stage (const SwStages *self, SwAppleSet apples, const SwPockets *view)
{
  SW_FOR_EACH_ENTRY (entry, &self->table, sw_hash (0, apples))
    {
      SwStage *stage = (SwStage *) entry;

      if (stage->apples == apples && stage->view == view)
        return stage;
    }

  return NULL;
}

static gint16 *
get_tolls (const SwStages *self, SwStage *stage)
{
  return stage->rest + self->estimator.distances.n_gates;
}

static SwStage *
add_stage (SwStages *self, SwAppleSet apples, const SwPockets *view, const SwTourBound *bound)
{
  const gsize rest_bytes = (gsize) self->estimator.distances.n_gates * sizeof (gint16);
  const gsize toll_bytes = (gsize) self->estimator.links.width * SW_TOLL_ROWS * sizeof (gint16);
  SwStage *stage = sw_arena_alloc (&self->arena, sizeof *stage + rest_bytes + toll_bytes);

  *stage = (SwStage){ .apples = apples, .view = view };
  memcpy (stage->rest, bound->rest, rest_bytes);
  memcpy (get_tolls (self, stage), bound->tolls, toll_bytes);
  sw_table_add (&self->table, &stage->entry, sw_hash (0, apples));
  return stage;
}

SwStage *
sw_stages_open (SwStages *self, SwAppleSet apples, SwPose pose, SwMeter *meter)
{
  const SwTour tour = { .apples = apples, .pose = pose, .budget = SW_MAX_STEPS };
  SwStage *stage = find_stage (self, apples, NULL);
  SwTourBound bound;

  if (stage == NULL && sw_estimator_bound (&self->estimator, tour, NULL, &bound, &meter->work))
    stage = add_stage (self, apples, NULL, &bound);

  return stage;
}

/* Passes the bound for what follows `apple` back to each of its gates. NULL means no win. */
static void
raise_gates (const SwStages *self, SwStage *stage, int apple, const gint16 *next_rest)
{
  const SwCell cell = self->board->level->apples[apple];

  SW_FOR_EACH_DIRECTION_IN (side, self->board->squares[cell].open_sides)
    {
      const SwPose pose = sw_pose (cell, sw_direction_opposite (side));
      const int steps = next_rest != NULL ? sw_distances_via_best_gate (&self->estimator.distances,
                                                                        pose, next_rest)
                                          : SW_FAR;
      gint16 *rest = &stage->rest[sw_distances_get_gate (&self->estimator.distances, apple, side)];

      *rest = (gint16) MAX (*rest, steps);
    }
}

SwStage *
sw_stages_follow (SwStages *self, SwStage *stage, int apple, SwPose pose, int budget,
                  SwMeter *meter)
{
  const SwTour tour = {
    .apples = stage->apples ^ SW_APPLE_BIT (apple),
    .pose = pose,
    .budget = budget,
    .inherited = get_tolls (self, stage),
  };
  const SwPockets *view = sw_estimator_get_view (&self->estimator, apple);
  SwStage *next = find_stage (self, tour.apples, view);
  SwTourBound bound;

  if (next != NULL)
    raise_gates (self, stage, apple, next->rest);
  else if (sw_estimator_bound (&self->estimator, tour, view, &bound, &meter->work))
    raise_gates (self, stage, apple, bound.rest);
  else
    raise_gates (self, stage, apple, NULL);

  /* Most new sets end here, and are not worth their memory. */
  if (sw_stages_estimate (self, stage, pose) > budget)
    return NULL;

  return next != NULL ? next : add_stage (self, tour.apples, view, &bound);
}
