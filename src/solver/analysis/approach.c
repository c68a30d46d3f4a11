/* A* search. A step raises the estimate of the whole way by two at most, so three stacks make its
 * queue. */
#include "solver/analysis/approach.h"

#define N_STACKS 3

typedef struct
{
  SwCell cell;
  SwDirection facing;
  int steps;
} Visit;

typedef struct
{
  const SwLevel *level;
  SwCell target;
  GArray *stacks[N_STACKS];  /* by the estimate, modulo their number */
  guint8 left[SW_MAX_CELLS]; /* a bit for each facing with which the search has left the cell */
} Search;

static int
measure_gap (int from, int to, int side, bool wrap)
{
  const int gap = ABS (from - to);

  return wrap ? MIN (gap, side - gap) : gap;
}

/* Returns the estimate. */
static int
push (Search *search, Visit visit)
{
  const SwGrid *grid = &search->level->grid;
  const SwCell target = search->target;
  const int estimate =
      visit.steps
      + measure_gap (sw_grid_x (grid, visit.cell), sw_grid_x (grid, target), grid->cols, grid->wrap)
      + measure_gap (sw_grid_y (grid, visit.cell), sw_grid_y (grid, target), grid->rows,
                     grid->wrap);

  g_array_append_val (search->stacks[estimate % N_STACKS], visit);
  return estimate;
}

static void
expand (Search *search, Visit visit)
{
  const SwLevel *level = search->level;

  search->left[visit.cell] |= 1U << visit.facing;
  SW_FOR_EACH_DIRECTION (move)
    {
      const SwCell to = sw_grid_neighbour (&level->grid, visit.cell, move);

      if (move != sw_direction_opposite (visit.facing) && to != SW_NO_CELL
          && level->tiles[to] != SW_TILE_WALL && level->tiles[to] != SW_TILE_SPIKE)
        push (search, (Visit){ to, move, visit.steps + 1 });
    }
}

int
sw_approach_measure (const SwLevel *level, const SwState *state, SwCell target, guint sides)
{
  g_autoptr (GArray) first = g_array_new (FALSE, FALSE, sizeof (Visit));
  g_autoptr (GArray) second = g_array_copy (first);
  g_autoptr (GArray) third = g_array_copy (first);
  Search search = { level, target, { first, second, third } };

  for (int estimate = push (&search, (Visit){ state->snake[0], state->facing, 0 });
       first->len + second->len + third->len > 0; estimate++)
    for (GArray *stack = search.stacks[estimate % N_STACKS]; stack->len > 0;)
      {
        const Visit visit = g_array_index (stack, Visit, stack->len - 1);

        g_array_set_size (stack, stack->len - 1);
        if (visit.cell == target && (sides & 1U << visit.facing) != 0)
          return visit.steps;
        if (visit.cell != target && (search.left[visit.cell] & 1U << visit.facing) == 0)
          expand (&search, visit);
      }

  return G_MAXINT;
}
