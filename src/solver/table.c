#include "solver/table.h"

#define FIRST_BUCKETS 64
#define BUCKETS_PER_ENTRY 2

void
sw_table_init (SwTable *self)
{
  *self =
      (SwTable){ g_malloc0_n (FIRST_BUCKETS, sizeof (gpointer)), FIRST_BUCKETS - 1, FIRST_BUCKETS };
}

void
sw_table_clear (SwTable *self)
{
  g_free (self->buckets);
}

static void
file_entry (SwTable *self, SwEntry *entry)
{
  SwEntry **bucket = sw_table_get_bucket (self, entry->hash);

  entry->next = *bucket;
  *bucket = entry;
}

/* The new bucket takes over some entries from the one that has stood in for it. */
static void
add_bucket (SwTable *self)
{
  if (self->n_buckets > self->mask)
    {
      self->mask = 2 * self->mask + 1;
      self->buckets = g_realloc_n (self->buckets, (gsize) self->mask + 1, sizeof (gpointer));
    }

  SwEntry *rest = g_steal_pointer (&self->buckets[self->n_buckets & self->mask >> 1]);

  self->buckets[self->n_buckets++] = NULL;
  while (rest != NULL)
    {
      SwEntry *entry = rest;

      rest = rest->next;
      file_entry (self, entry);
    }
}

void
sw_table_add (SwTable *self, SwEntry *entry, guint32 hash)
{
  self->n_entries++;
  while (self->n_buckets < self->n_entries * BUCKETS_PER_ENTRY)
    add_bucket (self);

  entry->hash = hash;
  file_entry (self, entry);
}
