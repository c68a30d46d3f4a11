#include "solver/board.h"

static bool
is_open (const SwLevel *level, SwCell cell)
{
  return cell != SW_NO_CELL && level->tiles[cell] != SW_TILE_WALL
         && level->tiles[cell] != SW_TILE_SPIKE;
}

static void
join (SwBoard *self, SwCell from, SwDirection move)
{
  const SwCell to = sw_grid_neighbour (&self->level->grid, from, move);

  if (is_open (self->level, to))
    {
      self->squares[from].next[move] = to;
      self->squares[to].next[sw_direction_opposite (move)] = from;
      self->squares[from].open_sides |= 1U << move;
      self->squares[to].open_sides |= 1U << sw_direction_opposite (move);
    }
}

void
sw_board_init (SwBoard *self, const SwLevel *level)
{
  self->level = level;
  self->n_cells = sw_grid_size (&level->grid);
  self->squares = g_new (SwSquare, self->n_cells);

  for (int cell = 0; cell < self->n_cells; cell++)
    self->squares[cell] = (SwSquare){ { SW_NO_CELL, SW_NO_CELL, SW_NO_CELL, SW_NO_CELL }, -1 };

  for (int cell = 0; cell < self->n_cells; cell++)
    if (is_open (level, (SwCell) cell))
      {
        join (self, (SwCell) cell, SW_RIGHT);
        join (self, (SwCell) cell, SW_DOWN);
      }

  for (int apple = 0; apple < level->n_apples; apple++)
    self->squares[level->apples[apple]].apple = (gint16) apple;
}

void
sw_board_clear (SwBoard *self)
{
  g_free (self->squares);
}
