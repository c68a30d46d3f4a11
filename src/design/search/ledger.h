/* A number for each position. Whole positions are compared, and entries stay in the order in which
 * they were added, so no result depends on the hash function. */
#pragma once

#include "design/search/position.h"

typedef struct
{
  SwPosition position;
  double value; /* exact for steps, and for counts below 2^53 */
} SwLedgerEntry;

/* Starts as `g_auto (SwLedger) ledger = { 0 };`. */
typedef struct
{
  SwLedgerEntry *entries;
  guint n_entries;
  guint32 *slots; /* 1 + the index of an entry, or 0 */
  guint n_slots;
} SwLedger;

void sw_ledger_clear (SwLedger *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwLedger, sw_ledger_clear)

/* Forgets every entry, and keeps the memory. */
void sw_ledger_empty (SwLedger *self);

/* The index of the position's entry, which is added with `initial` when there is none. */
guint sw_ledger_enter (SwLedger *self, const SwPosition *position, double initial);
