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

/* `parents` maps each position that has been seen to the one that it was first reached from. */
static void
enqueue (GPtrArray *queue, GHashTable *parents, const SwState *state, SwState *parent)
{
  if (g_hash_table_contains (parents, state))
    return;

  SwState *copy = g_memdup2 (state, stored_size (state));

  g_ptr_array_add (queue, copy);
  g_hash_table_insert (parents, copy, parent);
}

static char *
trace_back (GHashTable *parents, const SwState *state)
{
  char *moves = g_malloc0 ((gsize) state->steps + 1);

  for (; state->steps > 0; state = g_hash_table_lookup (parents, state))
    moves[state->steps - 1] = sw_direction_to_letter (state->facing);

  return moves;
}

int
sw_reference_find_moves (const SwLevel *level, const SwState *state, guint max_states, char **moves)
{
  g_autoptr (GPtrArray) queue = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) parents = g_hash_table_new (hash_position, is_same_position);
  SwState next;

  sw_rules_start (level, &next);
  if (state != NULL)
    next = *state;
  next.steps = 0;
  enqueue (queue, parents, &next, NULL);
  *moves = NULL;

  for (guint i = 0; i < queue->len; i++)
    {
      SwState *current = g_ptr_array_index (queue, i);

      if (current->apples == 0)
        {
          *moves = trace_back (parents, current);
          return current->steps;
        }
      if (max_states > 0 && queue->len > max_states)
        return SW_REFERENCE_GAVE_UP;

      SW_FOR_EACH_DIRECTION (move)
        if (sw_outcome_is_step (sw_rules_step (level, current, move, &next)))
          enqueue (queue, parents, &next, current);
    }

  return SW_REFERENCE_UNSOLVABLE;
}

int
sw_reference_search (const SwLevel *level, const SwState *state, guint max_states)
{
  g_autofree char *moves = NULL;

  return sw_reference_find_moves (level, state, max_states, &moves);
}
