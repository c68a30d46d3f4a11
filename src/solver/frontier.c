#include "solver/frontier.h"

#include "solver/hash.h"

#include <string.h>

void
sw_frontier_init (SwFrontier *self, int n_words)
{
  *self = (SwFrontier){ .n_words = n_words, .queues = g_ptr_array_new (), .best_rank = G_MAXUINT };
  sw_table_init (&self->table);
}

void
sw_frontier_clear (SwFrontier *self)
{
  sw_arena_clear (&self->arena);
  sw_table_clear (&self->table);
  g_ptr_array_unref (self->queues);
}

gsize
sw_frontier_count_bytes (const SwFrontier *self)
{
  return self->arena.bytes + sw_table_count_bytes (&self->table)
         + self->queues->len * sizeof (gpointer);
}

static void
enqueue (SwFrontier *self, SwNode *node, guint rank)
{
  if (rank >= self->queues->len)
    g_ptr_array_set_size (self->queues, (int) rank + 1);

  node->next_in_queue = self->queues->pdata[rank];
  self->queues->pdata[rank] = node;
  self->best_rank = MIN (self->best_rank, rank);
}

bool
sw_frontier_add (SwFrontier *self, const SwNode *parent, SwStage *stage, SwPose pose,
                 const guint64 *shape, int rank)
{
  const gsize shape_bytes = (gsize) self->n_words * sizeof *shape;
  guint32 hash = sw_hash (stage->entry.hash, pose);

  for (int i = 0; i < self->n_words; i++)
    hash = sw_hash (hash, shape[i]);

  SW_FOR_EACH_ENTRY (entry, &self->table, hash)
    {
      const SwNode *met = (const SwNode *) entry;

      if (met->stage == stage && met->pose == pose && memcmp (met->shape, shape, shape_bytes) == 0)
        return false;
    }

  SwNode *node = sw_arena_alloc (&self->arena, sizeof *node + shape_bytes);

  *node = (SwNode){ .parent = parent, .stage = stage, .pose = pose };
  node->steps = parent != NULL ? parent->steps + 1 : 0;
  memcpy (node->shape, shape, shape_bytes);
  sw_table_add (&self->table, &node->entry, hash);
  enqueue (self, node, (guint) rank);
  return true;
}

const SwNode *
sw_frontier_pop (SwFrontier *self)
{
  for (; self->best_rank < self->queues->len; self->best_rank++)
    {
      const SwNode *node = self->queues->pdata[self->best_rank];

      if (node != NULL)
        {
          self->queues->pdata[self->best_rank] = node->next_in_queue;
          return node;
        }
    }

  return NULL;
}
