#include "solver/stages.h"

#include "solver/hash.h"

#include <string.h>

#define FIRST_SLOTS 32

SwStages *
sw_stages_new (const SwBoard *board, const SwPockets *pockets)
{
  SwStages *self = g_new0 (SwStages, 1);

  self->board = board;
  self->pockets = pockets;
  sw_distances_init (&self->distances, board);
  sw_links_init (&self->links, board, &self->distances);
  sw_stages_forget (self);
  return self;
}

void
sw_stages_free (SwStages *self)
{
  sw_distances_clear (&self->distances);
  sw_links_clear (&self->links);
  sw_arena_clear (&self->arena);
  g_free (self->slots);
  g_free (self);
}

void
sw_stages_forget (SwStages *self)
{
  sw_arena_clear (&self->arena);
  g_free (self->slots);
  self->slots = g_new0 (SwStageSlot, FIRST_SLOTS);
  self->n_slots = FIRST_SLOTS;
  self->n_stages = 0;
}

gsize
sw_stages_count_bytes (const SwStages *self)
{
  const gsize row_bytes = (gsize) self->distances.n_gates * sizeof (gint16);

  return self->arena.bytes + self->n_slots * sizeof (SwStageSlot)
         + (gsize) self->board->n_cells * SW_N_DIRECTIONS * row_bytes;
}

static SwStageSlot *
find_slot (const SwStages *self, SwAppleSet apples)
{
  for (gsize i = sw_hash (0, apples);; i++)
    {
      SwStageSlot *slot = &self->slots[i & (self->n_slots - 1)];

      if (slot->stage == NULL || slot->apples == apples)
        return slot;
    }
}

static void
grow (SwStages *self)
{
  g_autofree SwStageSlot *old = self->slots;
  const gsize n_old = self->n_slots;

  self->n_slots *= 2;
  self->slots = g_new0 (SwStageSlot, self->n_slots);
  for (gsize i = 0; i < n_old; i++)
    if (old[i].stage != NULL)
      *find_slot (self, old[i].apples) = old[i];
}

static gint16 *
get_tolls (const SwStages *self, SwStage *stage)
{
  return stage->rest + self->distances.n_gates;
}

static SwStage *
add_stage (SwStages *self, SwAppleSet apples, const SwTourBound *bound)
{
  const gsize rest_bytes = (gsize) self->distances.n_gates * sizeof (gint16);
  const gsize toll_bytes = (gsize) self->links.width * SW_TOLL_ROWS * sizeof (gint16);
  SwStage *stage = sw_arena_alloc (&self->arena, sizeof *stage + rest_bytes + toll_bytes);

  *stage = (SwStage){ .apples = apples };
  memcpy (stage->rest, bound->rest, rest_bytes);
  memcpy (get_tolls (self, stage), bound->tolls, toll_bytes);

  if (++self->n_stages * 2 > self->n_slots)
    grow (self);
  *find_slot (self, apples) = (SwStageSlot){ apples, stage };
  return stage;
}

/* False when the pockets' deadlines rule out every order. */
static bool
compute_bound (const SwStages *self, SwTour tour, SwTourBound *bound, SwMeter *meter)
{
  tour.ends = sw_pockets_get_ends (self->pockets, tour.apples);
  if (tour.ends.first == 0)
    return false;

  sw_tour_bound_compute (bound, &tour, &self->distances, &self->links);
  meter->work += (guint64) bound->n_trees * (guint64) (1 + sw_apple_set_count (tour.apples) / 2);
  return true;
}

SwStage *
sw_stages_open (SwStages *self, SwAppleSet apples, SwPose pose, SwMeter *meter)
{
  const SwTour tour = { .apples = apples, .pose = pose, .budget = SW_MAX_STEPS };
  SwStage *stage = find_slot (self, apples)->stage;
  SwTourBound bound;

  if (stage == NULL && compute_bound (self, tour, &bound, meter))
    stage = add_stage (self, apples, &bound);

  return stage;
}

/* Passes the bound for what follows `apple` back to each of its gates. NULL means no win. */
static void
raise_gates (const SwStages *self, SwStage *stage, int apple, const gint16 *next_rest)
{
  const SwCell cell = self->board->level->apples[apple];

  SW_FOR_EACH_DIRECTION (side)
    if (self->board->squares[cell].next[side] != SW_NO_CELL)
      {
        const SwPose pose = sw_pose (cell, sw_direction_opposite (side));
        const int steps = next_rest != NULL
                              ? sw_distances_via_best_gate (&self->distances, pose, next_rest)
                              : SW_FAR;
        gint16 *rest = &stage->rest[sw_distances_get_gate (&self->distances, apple, side)];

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
  SwStage *next = find_slot (self, tour.apples)->stage;
  SwTourBound bound;

  if (next != NULL)
    raise_gates (self, stage, apple, next->rest);
  else
    raise_gates (self, stage, apple, compute_bound (self, tour, &bound, meter) ? bound.rest : NULL);

  /* Most new sets end here, and are not worth their memory. */
  if (sw_stages_estimate (self, stage, pose) > budget)
    return NULL;

  return next != NULL ? next : add_stage (self, tour.apples, &bound);
}
