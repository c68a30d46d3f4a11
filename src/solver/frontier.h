/* The positions that a best-first search has met, and the queue of those it has yet to expand. */
#pragma once

#include "solver/shape.h"
#include "solver/stages.h"

typedef struct SwNode SwNode;

struct SwNode
{
  SwEntry entry;
  const SwNode *parent;
  SwNode *next_in_queue;
  SwStage *stage; /* an apple under the head still counts as left */
  SwPose pose;
  guint16 steps;
  guint64 shape[];
};

typedef struct
{
  int n_words; /* in a shape */
  SwArena arena;
  SwTable table;
  GPtrArray *queues; /* by rank, each last in, first out */
  guint best_rank;
} SwFrontier;

void sw_frontier_init (SwFrontier *self, int n_words);
void sw_frontier_clear (SwFrontier *self);

gsize sw_frontier_count_bytes (const SwFrontier *self);

/* Queues a position. False if it has been met before. */
bool sw_frontier_add (SwFrontier *self, const SwNode *parent, SwStage *stage, SwPose pose,
                      const guint64 *shape, int rank);

/* The queued node of least rank, or NULL. */
const SwNode *sw_frontier_pop (SwFrontier *self);
