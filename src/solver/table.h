/* A hash table of entries that live elsewhere. It grows by one bucket at a time (linear hashing),
 * so that no insertion is slow enough to hold up a cancel. */
#pragma once

#include <glib.h>

/* The first member of whatever is stored. */
typedef struct SwEntry
{
  struct SwEntry *next; /* in the same bucket */
  guint32 hash;
} SwEntry;

typedef struct
{
  SwEntry **buckets;
  guint32 mask;      /* covers every bucket that there is room for */
  guint32 n_buckets; /* those in use: more than half of them */
  guint32 n_entries;
} SwTable;

void sw_table_init (SwTable *self);
void sw_table_clear (SwTable *self);

void sw_table_add (SwTable *self, SwEntry *entry, guint32 hash);

static inline SwEntry **
sw_table_get_bucket (const SwTable *self, guint32 hash)
{
  const guint32 index = hash & self->mask;

  return &self->buckets[index < self->n_buckets ? index : hash & self->mask >> 1];
}

/* Every entry that may have `hash`. The caller compares the keys in full. */
#define SW_FOR_EACH_ENTRY(name, table, hash)                                                       \
  for (SwEntry * (name) = *sw_table_get_bucket (table, hash); (name) != NULL; (name) = (name)->next)

static inline gsize
sw_table_count_bytes (const SwTable *self)
{
  return self->n_buckets * sizeof (gpointer);
}
