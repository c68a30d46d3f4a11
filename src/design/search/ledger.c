#include "design/search/ledger.h"

#include <string.h>

#define FIRST_SLOTS 256
#define SLOTS_PER_ENTRY 4
#define GOLDEN_RATIO G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

void
sw_ledger_clear (SwLedger *self)
{
  g_free (self->entries);
  g_free (self->slots);
  *self = (SwLedger){ 0 };
}

void
sw_ledger_empty (SwLedger *self)
{
  if (self->n_entries > 0)
    memset (self->slots, 0, self->n_slots * sizeof *self->slots);

  self->n_entries = 0;
}

static guint64
mix (guint64 hash, guint64 word)
{
  hash = (hash ^ word) * GOLDEN_RATIO;
  return hash ^ hash >> 32;
}

static guint32 *
find_slot (const SwLedger *self, const SwPosition *position)
{
  guint64 hash =
      mix (position->apples, (guint64) position->tag << 32) + (guint64) sw_position_pose (position);

  for (int word = 0; word * SW_LINKS_PER_WORD <= position->length && word < SW_TRAIL_WORDS; word++)
    hash = mix (hash * GOLDEN_RATIO, position->trail[word]);

  for (;; hash++)
    {
      guint32 *slot = &self->slots[hash & (self->n_slots - 1)];

      if (*slot == 0
          || memcmp (&self->entries[*slot - 1].position, position, sizeof *position) == 0)
        return slot;
    }
}

static void
grow (SwLedger *self)
{
  self->n_slots = MAX (self->n_slots * 2, FIRST_SLOTS);
  self->entries = g_renew (SwLedgerEntry, self->entries, self->n_slots / SLOTS_PER_ENTRY);
  g_free (self->slots);
  self->slots = g_new0 (guint32, self->n_slots);
  for (guint i = 0; i < self->n_entries; i++)
    *find_slot (self, &self->entries[i].position) = i + 1;
}

guint
sw_ledger_enter (SwLedger *self, const SwPosition *position, double initial)
{
  if (self->n_entries == self->n_slots / SLOTS_PER_ENTRY)
    grow (self);

  guint32 *slot = find_slot (self, position);

  if (*slot == 0)
    {
      self->entries[self->n_entries++] = (SwLedgerEntry){ *position, initial };
      *slot = self->n_entries;
    }

  return *slot - 1;
}
