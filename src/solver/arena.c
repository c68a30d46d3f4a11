#include "solver/arena.h"

#include <string.h>

/* Blocks grow with the arena, so that a small level costs little and a limit is kept closely. */
#define MIN_BLOCK_BYTES ((gsize) 16 << 10)
#define GROWTH_DIVISOR 8
#define MAX_BLOCK_BYTES ((gsize) 1 << 20)

/* The system takes so long to get more back that it would hold up a cancel. */
#define MAX_BYTES_FREED_IN_PLACE ((gsize) 32 << 20)

gpointer
sw_arena_alloc (SwArena *self, gsize bytes)
{
  bytes = (bytes + sizeof (guint64) - 1) / sizeof (guint64) * sizeof (guint64);

  if (bytes > self->left)
    {
      const gsize usual = CLAMP (self->bytes / GROWTH_DIVISOR, MIN_BLOCK_BYTES, MAX_BLOCK_BYTES);

      self->left = MAX (usual, bytes);
      self->next = g_malloc (self->left);
      self->blocks = g_slist_prepend (self->blocks, self->next);
      self->bytes += self->left;
    }

  self->next += bytes;
  self->left -= bytes;
  return self->next - bytes;
}

gpointer
sw_arena_alloc0 (SwArena *self, gsize bytes)
{
  return memset (sw_arena_alloc (self, bytes), 0, bytes);
}

static gpointer
free_blocks (gpointer blocks)
{
  g_slist_free_full (blocks, g_free);
  return NULL;
}

void
sw_arena_clear (SwArena *self)
{
  if (self->bytes > MAX_BYTES_FREED_IN_PLACE)
    g_thread_unref (g_thread_new ("solver-free", free_blocks, self->blocks));
  else
    free_blocks (self->blocks);

  *self = (SwArena){ 0 };
}
