#include "solver/frontier.h"

#include "solver/hash.h"

#include <string.h>

#define FIRST_BUCKETS 512
#define GROWTH 8

/* The table stops growing where one more move of its nodes would hold up a cancel. */
#define MAX_BUCKETS ((gsize) 1 << 21)

static void
allocate_buckets (SwFrontier *self, gsize count)
{
  self->n_buckets = count;
  self->buckets = g_new0 (SwNode *, count);
  self->crowds = g_new0 (guint8, count);
}

void
sw_frontier_init (SwFrontier *self, int n_words)
{
  *self = (SwFrontier){ .n_words = n_words, .queues = g_ptr_array_new (), .best_rank = G_MAXUINT };
  allocate_buckets (self, FIRST_BUCKETS);
}

void
sw_frontier_clear (SwFrontier *self)
{
  sw_arena_clear (&self->arena);
  g_free (self->buckets);
  g_free (self->crowds);
  g_ptr_array_unref (self->queues);
}

gsize
sw_frontier_count_bytes (const SwFrontier *self)
{
  return self->arena.bytes + self->n_buckets * (sizeof (gpointer) + sizeof (guint8))
         + self->queues->len * sizeof (gpointer);
}

static guint32
hash_place (const SwStage *stage, SwPose pose)
{
  return sw_hash (sw_hash (0, stage->apples), pose);
}

/* Returns how many shared the node's stage and pose before it. */
static int
file_node (SwFrontier *self, SwNode *node)
{
  SwNode **bucket = &self->buckets[node->hash & (self->n_buckets - 1)];
  guint8 *crowd = &self->crowds[hash_place (node->stage, node->pose) & (self->n_buckets - 1)];

  node->next_in_bucket = *bucket;
  *bucket = node;
  return *crowd < G_MAXUINT8 ? (*crowd)++ : *crowd;
}

static void
grow (SwFrontier *self)
{
  g_autofree SwNode **old = self->buckets;
  const gsize n_old = self->n_buckets;

  g_free (self->crowds);
  allocate_buckets (self, n_old * GROWTH);
  for (gsize i = 0; i < n_old; i++)
    while (old[i] != NULL)
      {
        SwNode *node = old[i];

        old[i] = node->next_in_bucket;
        file_node (self, node);
      }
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

void
sw_frontier_add (SwFrontier *self, const SwNode *parent, SwStage *stage, SwPose pose,
                 const guint64 *shape, int rank, int crowd_penalty)
{
  const gsize shape_bytes = (gsize) self->n_words * sizeof *shape;
  guint32 hash = hash_place (stage, pose);

  for (int i = 0; i < self->n_words; i++)
    hash = sw_hash (hash, shape[i]);

  for (const SwNode *met = self->buckets[hash & (self->n_buckets - 1)]; met != NULL;
       met = met->next_in_bucket)
    if (met->hash == hash && met->stage == stage && met->pose == pose
        && memcmp (met->shape, shape, shape_bytes) == 0)
      return;

  SwNode *node = sw_arena_alloc (&self->arena, sizeof *node + shape_bytes);

  *node = (SwNode){
    .parent = parent,
    .stage = stage,
    .pose = pose,
    .steps = parent != NULL ? parent->steps + 1 : 0,
    .hash = hash,
  };
  memcpy (node->shape, shape, shape_bytes);

  if (++self->n_nodes * 2 > self->n_buckets && self->n_buckets < MAX_BUCKETS)
    grow (self);
  enqueue (self, node, (guint) (rank + file_node (self, node) * crowd_penalty));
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
