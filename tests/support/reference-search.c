#include "support/reference-search.h"

#include <stddef.h>
#include <string.h>

/* Positions are stored without the cells past their length. */
static gsize
stored_size (const SwState *state)
{
  return offsetof (SwState, snake) + (gsize) state->length * sizeof (SwCell);
}

static guint
hash_position (gconstpointer data)
{
  const SwState *state = data;
  guint hash = g_int64_hash (&state->apples) * SW_N_DIRECTIONS + state->facing;

  for (int i = 0; i < state->length; i++)
    hash = hash * 1000003 + state->snake[i];

  return hash;
}

/* Unlike sw_state_equal(), this ignores the steps spent. */
static gboolean
is_same_position (gconstpointer first, gconstpointer second)
{
  const SwState *a = first;
  const SwState *b = second;

  return a->apples == b->apples && a->facing == b->facing && a->length == b->length
         && memcmp (a->snake, b->snake, (gsize) a->length * sizeof (SwCell)) == 0;
}

static void
enqueue (GPtrArray *queue, GHashTable *seen, const SwState *state)
{
  if (g_hash_table_contains (seen, state))
    return;

  SwState *copy = g_memdup2 (state, stored_size (state));

  g_ptr_array_add (queue, copy);
  g_hash_table_add (seen, copy);
}

int
sw_reference_search (const SwLevel *level, const SwState *state, guint max_states)
{
  g_autoptr (GPtrArray) queue = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) seen = g_hash_table_new (hash_position, is_same_position);
  SwState next;

  sw_rules_start (level, &next);
  if (state != NULL)
    next = *state;
  next.steps = 0;
  enqueue (queue, seen, &next);

  for (guint i = 0; i < queue->len; i++)
    {
      const SwState *current = g_ptr_array_index (queue, i);

      if (current->apples == 0)
        return current->steps;
      if (max_states > 0 && queue->len > max_states)
        return SW_REFERENCE_GAVE_UP;

      SW_FOR_EACH_DIRECTION (move)
        if (sw_outcome_is_step (sw_rules_step (level, current, move, &next)))
          enqueue (queue, seen, &next);
    }

  return SW_REFERENCE_UNSOLVABLE;
}
