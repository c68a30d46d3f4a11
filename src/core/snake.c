#include "core/snake.h"

#include <string.h>

int
sw_snake_find (SwSnake snake, SwCell cell)
{
  for (int i = 0; i < snake.length; i++)
    if (snake.cells[i] == cell)
      return i;

  return -1;
}

SwOutcome
sw_snake_probe (const SwGrid *grid, SwSnake snake, SwDirection move, SwCell *target)
{
  *target = sw_grid_neighbour (grid, snake.cells[0], move);

  if (move == sw_direction_opposite (snake.facing))
    return SW_OUTCOME_REVERSED;
  if (*target == SW_NO_CELL)
    return SW_OUTCOME_HIT_EDGE;

  /* The tail's cell never holds food, so a move onto it always makes the tail leave. */
  snake.length--;
  return sw_snake_find (snake, *target) < 0 ? SW_OUTCOME_MOVED : SW_OUTCOME_HIT_BODY;
}

int
sw_snake_advance (SwSnake snake, SwCell target, bool grows, SwCell *cells)
{
  const int length = snake.length + grows;

  memmove (cells + 1, snake.cells, (gsize) (length - 1) * sizeof *cells);
  cells[0] = target;
  return length;
}
