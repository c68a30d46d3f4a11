#include "solver/finale.h"

#define CELLS_PER_WORK 8
#define NOT_COUNTED (-1)

typedef struct
{
  const SwPockets *pockets;
  bool is_taken[SW_MAX_CELLS];
  guint64 n_tried;
} Finale;

/* The search through one block. */
typedef struct
{
  SwCell block;
  int onward; /* the steps from the one door that every complete path leaves by */
} Crossing;

static int cross (Finale *self, SwCell block, SwCell door, SwAppleSet apples);

static int
walk (Finale *self, Crossing *crossing, SwCell cell, SwAppleSet apples)
{
  const SwBoard *board = self->pockets->board;
  int best = SW_FAR;

  if (apples == 0)
    return 0;

  self->n_tried++;
  self->is_taken[cell] = true;
  SW_FOR_EACH_DIRECTION_IN (move, board->squares[cell].open_sides)
    {
      const SwCell next = board->squares[cell].next[move];

      if (self->is_taken[next])
        continue;

      const SwCell block = self->pockets->cells[next].block;

      if (block == crossing->block)
        {
          const int steps = 1 + walk (self, crossing, next, sw_board_eat (board, next, apples));

          best = MIN (best, steps);
        }
      else if (cell != self->pockets->cells[crossing->block].door
               && (apples & ~self->pockets->cells[next].apples_behind) == 0)
        {
          if (crossing->onward == NOT_COUNTED)
            crossing->onward = cross (self, block, cell, apples);
          best = MIN (best, crossing->onward);
        }
    }
  self->is_taken[cell] = false;

  return best;
}

static int
cross (Finale *self, SwCell block, SwCell door, SwAppleSet apples)
{
  Crossing crossing = { block, NOT_COUNTED };
  const bool was_taken = self->is_taken[door];
  const int steps = walk (self, &crossing, door, apples);

  self->is_taken[door] = was_taken;
  return steps;
}

int
sw_finale_count_steps (const SwPockets *pockets, const SwPocket *pocket, SwAppleSet apples,
                       guint64 *work)
{
  Finale self = { pockets };
  const int steps = cross (&self, pocket->block, pocket->door, apples);

  *work += self.n_tried / CELLS_PER_WORK;
  return steps;
}
