#include "core/grid.h"

static const char LETTERS[SW_N_DIRECTIONS] = { 'U', 'R', 'D', 'L' };

char
sw_direction_to_letter (SwDirection direction)
{
  return LETTERS[direction];
}

bool
sw_direction_from_letter (char letter, SwDirection *direction)
{
  SW_FOR_EACH_DIRECTION (candidate)
    if (LETTERS[candidate] == letter)
      {
        *direction = candidate;
        return true;
      }

  return false;
}

SwDirection
sw_direction_of_move (char letter)
{
  SwDirection direction = SW_UP;

  if (!sw_direction_from_letter (letter, &direction))
    g_assert_not_reached ();

  return direction;
}

SwCell
sw_grid_cell (const SwGrid *grid, int y, int x)
{
  if (y < 0 || y >= grid->rows || x < 0 || x >= grid->cols)
    return SW_NO_CELL;

  return (SwCell) (y * grid->cols + x);
}

SwCell
sw_grid_neighbour (const SwGrid *grid, SwCell cell, SwDirection direction)
{
  int y = sw_grid_y (grid, cell) + sw_direction_dy (direction);
  int x = sw_grid_x (grid, cell) + sw_direction_dx (direction);

  if (grid->wrap)
    {
      y = (y + grid->rows) % grid->rows;
      x = (x + grid->cols) % grid->cols;
    }

  return sw_grid_cell (grid, y, x);
}

bool
sw_grid_direction (const SwGrid *grid, SwCell from, SwCell to, SwDirection *direction)
{
  if (to == SW_NO_CELL)
    return false;

  SW_FOR_EACH_DIRECTION (candidate)
    if (sw_grid_neighbour (grid, from, candidate) == to)
      {
        if (direction != NULL)
          *direction = candidate;
        return true;
      }

  return false;
}
