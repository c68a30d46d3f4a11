/* Stages: what is known about each set of apples that the searches have met. It holds for every
 * position of the level, so it is kept from one question to the next. */
#pragma once

#include "solver/estimator.h"
#include "solver/meter.h"
#include "solver/nogoods.h"
#include "solver/table.h"

typedef struct
{
  SwEntry entry;
  SwAppleSet apples;     /* those left */
  const SwPockets *view; /* from the last one eaten, or NULL for a stage that holds anywhere */
  SwNogoods nogoods;

  /* By gate: no win that eats there next takes fewer steps after that. It starts as the tour bound,
   * and the searches raise it. The bound's tolls follow it in memory. */
  gint16 rest[];
} SwStage;

typedef struct
{
  const SwBoard *board;
  SwEstimator estimator;

  SwArena arena; /* holds the stages and their nogoods */
  SwTable table;
} SwStages;

/* It borrows `pockets`. */
SwStages *sw_stages_new (const SwPockets *pockets);
void sw_stages_free (SwStages *self);

/* Drops every stage, to make room. */
void sw_stages_forget (SwStages *self);

gsize sw_stages_count_bytes (const SwStages *self);

/* The stage for `apples`, of which there are some. NULL when no order can eat them. */
SwStage *sw_stages_open (SwStages *self, SwAppleSet apples, SwPose pose, SwMeter *meter);

/* The stage that follows when a head in `pose` eats `apple`, which is not the last. NULL when the
 * rest takes more than `budget` steps, which `stage` then knows. */
SwStage *sw_stages_follow (SwStages *self, SwStage *stage, int apple, SwPose pose, int budget,
                           SwMeter *meter);

/* No win from `pose` takes fewer steps. The apple there, if any, counts as just being eaten. */
static inline int
sw_stages_estimate (const SwStages *self, const SwStage *stage, SwPose pose)
{
  const int apple = sw_board_find_apple (self->board, sw_pose_get_cell (pose), stage->apples);

  if (apple >= 0)
    return stage->rest[sw_distances_get_entry (&self->estimator.distances, apple, pose)];

  return sw_distances_via_best_gate (&self->estimator.distances, pose, stage->rest);
}
