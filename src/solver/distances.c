#include "solver/distances.h"

#include <string.h>

static gint16 *
get_row (SwDistances *self, SwCell cell, SwDirection heading)
{
  return (gint16 *) sw_distances_get_row (self, sw_pose (cell, heading));
}

/* Lowers `row` to one step more than the best of three others. Returns whether it changed. */
SW_VECTOR_INLINE bool
relax_row (gint16 *restrict row, const gint16 *left, const gint16 *ahead, const gint16 *right,
           const gint16 *step, int n_gates)
{
  gint16 changed = 0;

  SW_FOR_EACH_LANE (gate, n_gates)
    {
      const gint16 onward = sw_min16 (sw_min16 (left[gate], right[gate]), ahead[gate]);
      const gint16 steps = sw_min16 (row[gate], (gint16) (onward + step[gate]));

      changed = (gint16) (changed | (steps ^ row[gate]));
      row[gate] = steps;
    }

  return changed != 0;
}

/* Brings a cell's rows up to date with its neighbours', and marks those that depend on them. */
SW_VECTORIZED static void
relax_cell (SwDistances *self, const SwBoard *board, SwCell cell, gint16 *step, bool *is_stale)
{
  const SwSquare *square = &board->squares[cell];
  const gint16 *nowhere = get_row (self, (SwCell) board->n_cells, SW_UP);
  const gint16 *onward[SW_N_DIRECTIONS];

  SW_FOR_EACH_DIRECTION (move)
    onward[move] =
        square->next[move] != SW_NO_CELL ? get_row (self, square->next[move], move) : nowhere;

  SW_FOR_EACH_DIRECTION (heading)
    {
      const SwCell behind = square->next[sw_direction_opposite (heading)];

      if (behind == SW_NO_CELL && cell != board->level->snake[0])
        continue;
      if (relax_row (get_row (self, cell, heading), onward[sw_direction_turn (heading, -1)],
                     onward[heading], onward[sw_direction_turn (heading, 1)], step, self->n_gates)
          && behind != SW_NO_CELL)
        is_stale[behind] = true;
    }
}

/* The way to an apple cannot lead over that apple, since it would be eaten there. */
static void
set_step_from (const SwDistances *self, int apple, gint16 *step, gint16 cost)
{
  if (apple >= 0)
    SW_FOR_EACH_DIRECTION (side)
      step[sw_distances_get_gate (self, apple, side)] = cost;
}

/* All gates are measured at once, by sweeping the board to and fro until nothing changes. */
static void
sweep (SwDistances *self, const SwBoard *board, bool *is_stale)
{
  gint16 step[SW_MAX_GATES];

  for (int gate = 0; gate < self->n_gates; gate++)
    step[gate] = 1;

  for (bool forwards = true, settled = false; !settled; forwards = !forwards)
    {
      settled = true;
      for (int i = 0; i < board->n_cells; i++)
        {
          const SwCell cell = (SwCell) (forwards ? i : board->n_cells - 1 - i);

          if (!is_stale[cell])
            continue;

          is_stale[cell] = settled = false;
          set_step_from (self, board->squares[cell].apple, step, SW_FAR);
          relax_cell (self, board, cell, step, is_stale);
          set_step_from (self, board->squares[cell].apple, step, 1);
        }
    }
}

void
sw_distances_init (SwDistances *self, const SwBoard *board)
{
  const SwLevel *level = board->level;
  const int unit = SW_VECTOR_LANES / SW_N_DIRECTIONS;
  bool is_stale[SW_MAX_CELLS];

  self->stride = (MAX (level->n_apples, 1) + unit - 1) / unit * unit;
  self->n_gates = self->stride * SW_N_DIRECTIONS;

  /* One more row stands for every closed way. */
  const gsize count = ((gsize) board->n_cells * SW_N_DIRECTIONS + 1) * (gsize) self->n_gates;

  self->rows = g_aligned_alloc (count, sizeof (gint16), SW_VECTOR_BYTES);
  for (gsize i = 0; i < count; i++)
    self->rows[i] = SW_FAR;

  memset (is_stale, false, (gsize) board->n_cells);
  for (int apple = 0; apple < level->n_apples; apple++)
    SW_FOR_EACH_DIRECTION (side)
      {
        const SwCell cell = level->apples[apple];
        const SwCell outside = board->squares[cell].next[side];
        gint16 *row = get_row (self, cell, sw_direction_opposite (side));

        if (outside == SW_NO_CELL)
          continue;

        row[sw_distances_get_gate (self, apple, side)] = 0;
        is_stale[outside] = true;
      }

  sweep (self, board, is_stale);
}

void
sw_distances_clear (SwDistances *self)
{
  g_aligned_free (self->rows);
}

SW_VECTORIZED int
sw_distances_via_best_gate (const SwDistances *self, SwPose pose, const gint16 *rest)
{
  const gint16 *row = sw_distances_get_row (self, pose);
  gint16 best = SW_FAR;

  SW_FOR_EACH_LANE (gate, self->n_gates)
    best = sw_min16 (best, (gint16) (row[gate] + rest[gate]));

  return best;
}
