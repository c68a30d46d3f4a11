/* Where two odd lines of the plan cross stands a post, and where two even ones cross there is
 * always floor. Every other place is a door, which is open or walled up, and a post is a wall as
 * long as a door beside it is. Floor has to run along an edge that does not wrap, so an even side
 * draws one line twice as wide: a line of floor, since a thick wall is idle.
 *
 *   . . . . . . .
 *   . # # # . # #
 *   . # . . . . .
 */
#include "design/generator/maze.h"

#include "design/edit.h"
#include "design/generator.h"

#include <string.h>

#define MAX_SMALL_CELLS 49

/* Most doors cannot be closed, so an open one is tried this many times as often. */
#define ODDS_OF_OPENING 2

typedef struct
{
  SwGrid grid;
  bool walled[SW_GENERATOR_MAX_CELLS];
} Plan;

bool
sw_maze_suits (const SwGrid *grid)
{
  return sw_grid_size (grid) > MAX_SMALL_CELLS;
}

static int
line_of (const SwGrid *grid, int index, int side)
{
  return index - (!grid->wrap && side % 2 == 0 && index > side / 4 * 2);
}

static SwCell
place_of (const Plan *plan, const SwGrid *grid, SwCell cell)
{
  return sw_grid_cell (&plan->grid, line_of (grid, sw_grid_y (grid, cell), grid->rows),
                       line_of (grid, sw_grid_x (grid, cell), grid->cols));
}

static int
count_odd_lines (const Plan *plan, SwCell place)
{
  return sw_grid_y (&plan->grid, place) % 2 + sw_grid_x (&plan->grid, place) % 2;
}

static bool
is_door (const Plan *plan, SwCell place)
{
  return count_odd_lines (plan, place) == 1;
}

static bool
is_post (const Plan *plan, SwCell place)
{
  return count_odd_lines (plan, place) == 2;
}

static Plan
read_plan (const SwLevel *level)
{
  const SwGrid *grid = &level->grid;
  Plan plan = { { line_of (grid, grid->cols, grid->cols), line_of (grid, grid->rows, grid->rows),
                  grid->wrap } };

  for (int cell = 0; cell < sw_grid_size (grid); cell++)
    if (level->tiles[cell] == SW_TILE_WALL)
      plan.walled[place_of (&plan, grid, cell)] = true;

  return plan;
}

static int
count_open_sides (const Plan *plan, SwCell place)
{
  int count = 0;

  SW_FOR_EACH_DIRECTION (way)
    {
      const SwCell beside = sw_grid_neighbour (&plan->grid, place, way);

      count += beside != SW_NO_CELL && !plan->walled[beside];
    }

  return count;
}

static void
set_door (Plan *plan, SwCell door, bool walled)
{
  plan->walled[door] = walled;
  SW_FOR_EACH_DIRECTION (way)
    {
      const SwCell beside = sw_grid_neighbour (&plan->grid, door, way);

      if (beside != SW_NO_CELL && is_post (plan, beside))
        plan->walled[beside] = count_open_sides (plan, beside) < SW_N_DIRECTIONS;
    }
}

/* The cell where a wall forks has one open side at most, which makes it idle. */
static bool
has_fork (const Plan *plan)
{
  for (int place = 0; place < sw_grid_size (&plan->grid); place++)
    if (is_post (plan, place) && count_open_sides (plan, place) < 2)
      return true;

  return false;
}

/* Whether all the floor can be reached from the corner, and none of it is a dead end. */
static bool
is_sound (const Plan *plan)
{
  SwCell queue[SW_GENERATOR_MAX_CELLS] = { 0 };
  Plan flooded = *plan;
  int n_queued = 1;

  flooded.walled[0] = true;
  for (int i = 0; i < n_queued; i++)
    {
      if (count_open_sides (plan, queue[i]) < 2)
        return false;

      SW_FOR_EACH_DIRECTION (way)
        {
          const SwCell beside = sw_grid_neighbour (&plan->grid, queue[i], way);

          if (beside != SW_NO_CELL && !flooded.walled[beside])
            {
              flooded.walled[beside] = true;
              queue[n_queued++] = beside;
            }
        }
    }

  return memchr (flooded.walled, false, (gsize) sw_grid_size (&plan->grid)) == NULL;
}

static bool
build (SwLevel *level, const Plan *plan)
{
  const SwGrid *grid = &level->grid;

  for (int cell = 0; cell < sw_grid_size (grid); cell++)
    if (level->tiles[cell] != SW_TILE_WALL && plan->walled[place_of (plan, grid, cell)]
        && !sw_edit_cell_is_free (level, cell))
      return false;

  for (int cell = 0; cell < sw_grid_size (grid); cell++)
    if (level->tiles[cell] != SW_TILE_APPLE)
      sw_level_set_tile (level, cell,
                         plan->walled[place_of (plan, grid, cell)] ? SW_TILE_WALL : SW_TILE_FLOOR);

  return true;
}

bool
sw_maze_mutate (SwLevel *level, SwRandom *random)
{
  Plan plan = read_plan (level);
  SwCell door;

  do
    door = (SwCell) sw_random_below (random, sw_grid_size (&plan.grid));
  while (!is_door (&plan, door)
         || (plan.walled[door] && sw_random_below (random, ODDS_OF_OPENING) != 0));

  set_door (&plan, door, !plan.walled[door]);
  return !has_fork (&plan) && is_sound (&plan) && build (level, &plan);
}
