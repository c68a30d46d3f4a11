/* The plan has an odd number of lines each way. Where two odd lines cross stands a post, and where
 * two even ones cross there is always floor. Every other place is a door, which is open or walled
 * up, and a post is a wall as long as a door beside it is. A board with an even side draws its
 * middle line twice as wide.
 *
 *   . . . . . . .
 *   . # # # . # #
 *   . # . . . . .
 */
#include "design/generator/maze.h"

#include "design/edit.h"
#include "design/generator.h"

#include <string.h>

#define MAX_SMALL_CELLS 64
#define MAX_CELLS (SW_GENERATOR_MAX_SIDE * SW_GENERATOR_MAX_SIDE)

/* Most doors cannot be closed, so an open one is tried this many times as often. */
#define ODDS_OF_OPENING 2

typedef struct
{
  SwGrid grid;
  bool walled[MAX_CELLS];
} Plan;

bool
sw_maze_suits (const SwGrid *grid)
{
  return sw_grid_size (grid) > MAX_SMALL_CELLS;
}

SwSymmetry
sw_maze_choose_symmetry (SwRandom *random)
{
  static const SwSymmetry SYMMETRIES[] = { SW_SYMMETRY_TURN_HALF, SW_SYMMETRY_TURN_HALF,
                                           SW_SYMMETRY_MIRROR_LEFT_RIGHT,
                                           SW_SYMMETRY_MIRROR_TOP_BOTTOM };

  return SYMMETRIES[sw_random_below (random, G_N_ELEMENTS (SYMMETRIES))];
}

static int
line_of (int index, int side)
{
  return index - (side % 2 == 0 && index >= side / 2);
}

static SwCell
place_of (const Plan *plan, const SwGrid *grid, SwCell cell)
{
  return sw_grid_cell (&plan->grid, line_of (sw_grid_y (grid, cell), grid->rows),
                       line_of (sw_grid_x (grid, cell), grid->cols));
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
  Plan plan = { { line_of (grid->cols, grid->cols), line_of (grid->rows, grid->rows) } };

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

/* Whether all the floor can be reached from the corner, and none of it is a dead end. */
static bool
is_sound (const Plan *plan)
{
  SwCell queue[MAX_CELLS] = { 0 };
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
sw_maze_mutate (SwLevel *level, SwSymmetry symmetry, SwRandom *random)
{
  Plan plan = read_plan (level);
  SwCell door;

  do
    door = (SwCell) sw_random_below (random, sw_grid_size (&plan.grid));
  while (!is_door (&plan, door)
         || (plan.walled[door] && sw_random_below (random, ODDS_OF_OPENING) != 0));

  const bool walled = !plan.walled[door];

  set_door (&plan, door, walled);
  set_door (&plan, sw_symmetry_map_cell (symmetry, &plan.grid, door), walled);
  return is_sound (&plan) && build (level, &plan);
}

int
sw_maze_count_rooms (const SwLevel *level)
{
  const Plan plan = read_plan (level);
  int count = 0;

  for (int place = 0; place < sw_grid_size (&plan.grid); place++)
    count += is_post (&plan, place) && !plan.walled[place];

  return count;
}
