/* The positions that a best-first search has met, and the queue of those it has yet to expand. */
#pragma once

#include "solver/shape.h"
#include "solver/stages.h"

typedef struct SwNode SwNode;

struct SwNode
{
  const SwNode *parent;
  SwNode *next_in_bucket;
  SwNode *next_in_queue;
  SwStage *stage; /* an apple under the head still counts as left */
  SwPose pose;
  guint16 steps;
  guint32 hash;
  guint64 shape[];
};

typedef struct
{
  int n_words; /* in a shape */
  SwArena arena;

  SwNode **buckets;
  guint8 *crowds; /* roughly how many nodes share each stage and pose, by hash */
  gsize n_buckets;
  gsize n_nodes;

  GPtrArray *queues; /* by rank, each last in, first out */
  guint best_rank;
} SwFrontier;

void sw_frontier_init (SwFrontier *self, int n_words);
void sw_frontier_clear (SwFrontier *self);

gsize sw_frontier_count_bytes (const SwFrontier *self);

/* Queues a position unless it has been met before. Each earlier one that differs only in its shape
 * adds `crowd_penalty` to its rank. */
void sw_frontier_add (SwFrontier *self, const SwNode *parent, SwStage *stage, SwPose pose,
                      const guint64 *shape, int rank, int crowd_penalty);

/* The queued node of least rank, or NULL. */
const SwNode *sw_frontier_pop (SwFrontier *self);
