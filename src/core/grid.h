/* Cells, directions and how they join. Plain values, usable from any thread. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define SW_MAX_SIDE 64
#define SW_MAX_CELLS 4096
#define SW_MIN_WRAP_SIDE 3

/* Clockwise, which is also the order in which ties between moves are broken. */
typedef enum
{
  SW_UP,
  SW_RIGHT,
  SW_DOWN,
  SW_LEFT,
} SwDirection;

#define SW_N_DIRECTIONS 4
#define SW_FOR_EACH_DIRECTION(name) for (SwDirection name = SW_UP; (name) <= SW_LEFT; (name)++)

/* y * cols + x, counted from the top left. */
typedef guint16 SwCell;

#define SW_NO_CELL ((SwCell) G_MAXUINT16)

typedef struct
{
  int cols;
  int rows;
  bool wrap;
} SwGrid;

static inline SwDirection
sw_direction_opposite (SwDirection direction)
{
  return (SwDirection) (direction ^ 2U);
}

/* Positive turns are clockwise. */
static inline SwDirection
sw_direction_turn (SwDirection direction, int quarter_turns)
{
  return (SwDirection) ((direction + (guint) quarter_turns) & 3U);
}

static inline int
sw_direction_dx (SwDirection direction)
{
  return (direction == SW_RIGHT) - (direction == SW_LEFT);
}

static inline int
sw_direction_dy (SwDirection direction)
{
  return (direction == SW_DOWN) - (direction == SW_UP);
}

/* Moves are kept as strings of U, R, D and L. */
char sw_direction_to_letter (SwDirection direction);
bool sw_direction_from_letter (char letter, SwDirection *direction);

/* The direction for a letter that is known to be one of U, R, D and L. */
SwDirection sw_direction_of_move (char letter);

static inline int
sw_grid_size (const SwGrid *grid)
{
  return grid->cols * grid->rows;
}

static inline int
sw_grid_x (const SwGrid *grid, SwCell cell)
{
  return cell % grid->cols;
}

static inline int
sw_grid_y (const SwGrid *grid, SwCell cell)
{
  return cell / grid->cols;
}

/* SW_NO_CELL when the place is off the board. */
SwCell sw_grid_cell (const SwGrid *grid, int y, int x);

/* SW_NO_CELL past an edge that does not wrap. */
SwCell sw_grid_neighbour (const SwGrid *grid, SwCell cell, SwDirection direction);

/* False when the two cells are not neighbours. `direction` may be NULL. */
bool sw_grid_direction (const SwGrid *grid, SwCell from, SwCell to, SwDirection *direction);
