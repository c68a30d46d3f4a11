#include "arcade/autopilot/streets.h"

static int
round_down_to_even (int number)
{
  return number - number % 2;
}

/* Streets are described with the odd rows running right, and all turned round if the snake starts
 * on an even one. */
static void
add_street (SwStreets *streets, int from, int to)
{
  const bool reversed = streets->grid.rows / 2 % 2 == 0;
  SwCell *exits = streets->exits[reversed ? to : from];

  exits[1] = (SwCell) (reversed ? from : to);
  if (exits[0] == SW_NO_CELL)
    exits[0] = exits[1];
}

/* In place of the street from `from` to `to`, one through the two cells that lie `aside`. */
static void
add_detour (SwStreets *streets, int from, int to, int aside)
{
  add_street (streets, from, from + aside);
  add_street (streets, from + aside, to + aside);
  add_street (streets, to + aside, to);
}

static void
add_streets_from (SwStreets *streets, int y, int x)
{
  const int cols = streets->grid.cols;
  const int rows = streets->grid.rows;
  const int cell = y * cols + x;
  const int dx = y % 2 == 1 ? 1 : -1;
  const int dy = x % 2 == 0 ? 1 : -1;

  if (rows % 2 == 1 && y == rows - 2 && x % 2 == 0)
    add_detour (streets, cell, cell + dx, cols);
  else if (x + dx >= 0 && x + dx < round_down_to_even (cols))
    add_street (streets, cell, cell + dx);

  if (cols % 2 == 1 && x == cols - 2 && y % 2 == 1)
    add_detour (streets, cell, cell + dy * cols, 1);
  else if (y + dy >= 0 && y + dy < round_down_to_even (rows))
    add_street (streets, cell, cell + dy * cols);
}

static void
add_twins (SwStreets *streets)
{
  const int cols = streets->grid.cols;
  const int last = sw_grid_size (&streets->grid) - 1;

  streets->twins[0] = (SwCell) last;
  streets->twins[1] = (SwCell) (last - cols - 1);
  add_street (streets, last - 1, last);
  add_street (streets, last, last - cols);
}

/* A detour counts as part of the block that it hangs on. */
static void
name_squares (SwStreets *streets, SwCell cell)
{
  const SwGrid *grid = &streets->grid;
  const int last_y = round_down_to_even (grid->rows) - 1;
  const int last_x = round_down_to_even (grid->cols) - 1;
  const int y = MIN (sw_grid_y (grid, cell), last_y);
  const int x = MIN (sw_grid_x (grid, cell), last_x);

  streets->block[cell] = sw_grid_cell (grid, round_down_to_even (y), round_down_to_even (x));
  streets->corner[cell] =
      y == 0 || x == 0 || y == last_y || x == last_x
          ? SW_RIM
          : sw_grid_cell (grid, round_down_to_even (y + 1) - 1, round_down_to_even (x + 1) - 1);
}

void
sw_streets_lay (SwStreets *streets, const SwGrid *grid)
{
  streets->grid = *grid;
  streets->twins[0] = streets->twins[1] = SW_NO_CELL;

  for (int cell = 0; cell < sw_grid_size (grid); cell++)
    {
      streets->exits[cell][0] = SW_NO_CELL;
      name_squares (streets, (SwCell) cell);
    }

  for (int y = 0; y < round_down_to_even (grid->rows); y++)
    for (int x = 0; x < round_down_to_even (grid->cols); x++)
      add_streets_from (streets, y, x);

  if (sw_grid_size (grid) % 2 == 1)
    add_twins (streets);
}
