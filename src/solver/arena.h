/* Memory that is handed out in small pieces and given back all at once. A zeroed arena is empty. */
#pragma once

#include <glib.h>

typedef struct
{
  GSList *blocks;
  char *next;
  gsize left;
  gsize bytes; /* in all blocks */
} SwArena;

/* Not zeroed. Aligned for pointers and 64-bit numbers. */
gpointer sw_arena_alloc (SwArena *self, gsize bytes);
gpointer sw_arena_alloc0 (SwArena *self, gsize bytes);

/* Frees everything, and leaves the arena empty. */
void sw_arena_clear (SwArena *self);
