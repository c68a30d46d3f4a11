/* The shape of a snake, packed: its latest moves, two bits each, the newest lowest. */
#pragma once

#include "solver/board.h"

#define SW_SHAPE_MOVES_PER_WORD 32
#define SW_SHAPE_MAX_WORDS (SW_MAX_LENGTH / SW_SHAPE_MOVES_PER_WORD)

static inline int
sw_shape_count_words (int n_moves)
{
  return MAX (n_moves - 1, 0) / SW_SHAPE_MOVES_PER_WORD + 1;
}

/* Writes the shape after one more move to `after`, which may be `before`, keeping `n_moves`. */
static inline void
sw_shape_advance (const guint64 *before, SwDirection move, int n_moves, int n_words, guint64 *after)
{
  guint64 carry = move;

  for (int i = 0; i < n_words; i++, n_moves -= SW_SHAPE_MOVES_PER_WORD)
    {
      const guint64 word = before[i] << 2 | carry;

      carry = before[i] >> 62;
      after[i] = n_moves >= SW_SHAPE_MOVES_PER_WORD
                     ? word
                     : word & (((guint64) 1 << 2 * MAX (n_moves, 0)) - 1);
    }
}

/* A bit for each direction in which one of the first `n_moves` segments lies next to the head. */
static inline guint
sw_shape_find_blocked (const guint64 *shape, int n_moves, const SwBoard *board, SwCell head)
{
  const SwCell *around = board->squares[head].next;
  SwCell cell = head;
  guint blocked = 0;

  for (int i = 0; i < n_moves; i++)
    {
      const guint64 word = shape[i / SW_SHAPE_MOVES_PER_WORD];
      const SwDirection move = (SwDirection) (word >> 2 * (i % SW_SHAPE_MOVES_PER_WORD) & 3);

      cell = board->squares[cell].next[sw_direction_opposite (move)];
      SW_FOR_EACH_DIRECTION (direction)
        blocked |= (guint) (around[direction] == cell) << direction;
    }

  return blocked;
}
