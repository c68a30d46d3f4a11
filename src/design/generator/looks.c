#include "design/generator/looks.h"

#include "design/generator/barriers.h"
#include "design/generator/maze.h"

#define COST_OF_A_WALL 2
#define COST_OF_A_WALL_END 3
#define COST_OF_A_NOOK 12
#define COST_OF_A_MARGIN 12 /* for each row or column */

/* In a maze. */
#define WORTH_OF_A_BARRIER 8
#define COST_OF_A_BARRIER_END 5
#define COST_OF_A_LONE_BARRIER 40
#define COST_OF_AN_IDLE_WALL 4
#define COST_OF_A_MAZE_MARGIN 50
#define COST_OF_A_FAR_CELL 6
#define COST_OF_A_SIDE_LEFT_OUT 120

/* Floor within this many rows and columns of the route is in sight of it. */
#define SIGHT 2
#define MAX_FAR_PERCENT 12

/* Walls look built when they join each other or the edge, and floor that leads nowhere looks like a
 * mistake. */
static int
cost_of_cell (const SwLevel *level, SwCell cell)
{
  int n_closed = 0;

  SW_FOR_EACH_DIRECTION (way)
    {
      const SwCell beside = sw_grid_neighbour (&level->grid, cell, way);

      n_closed += beside == SW_NO_CELL || level->tiles[beside] == SW_TILE_WALL;
    }

  if (level->tiles[cell] == SW_TILE_WALL)
    return COST_OF_A_WALL + COST_OF_A_WALL_END * MAX (2 - n_closed, 0);

  return n_closed >= SW_N_DIRECTIONS - 1 && level->tiles[cell] == SW_TILE_FLOOR ? COST_OF_A_NOOK
                                                                                : 0;
}

static int
cost_of_clutter (const SwLevel *level)
{
  int cost = 0;

  for (int cell = 0; cell < sw_grid_size (&level->grid); cell++)
    cost += cost_of_cell (level, cell);

  return cost;
}

/* Rows or columns outside the span of the snake and the apples. */
static int
count_margins (const SwLevel *level, int side, int (*line_of) (const SwGrid *, SwCell))
{
  int first = side;
  int last = 0;

  for (int i = 0; i < level->length + level->n_apples; i++)
    {
      const SwCell cell = i < level->length ? level->snake[i] : level->apples[i - level->length];

      first = MIN (first, line_of (&level->grid, cell));
      last = MAX (last, line_of (&level->grid, cell));
    }

  return side - (last - first + 1);
}

/* Tidying cannot crop a side that was asked for, so the level has to spread over it. One margin is
 * room to turn in. */
int
sw_looks_count_spare_margins (const SwLevel *level, const SwGeneratorRequest *request)
{
  const int n_cols = request->cols != 0 ? count_margins (level, request->cols, sw_grid_x) : 0;
  const int n_rows = request->rows != 0 ? count_margins (level, request->rows, sw_grid_y) : 0;

  return MAX (n_cols - 1, 0) + MAX (n_rows - 1, 0);
}

/* What the snake has been on or near, from its tail at the start to its head at the end. */
typedef struct
{
  bool in_sight[SW_GENERATOR_MAX_CELLS];
  bool touches[SW_N_DIRECTIONS];
} Reach;

static void
visit (Reach *reach, const SwGrid *grid, SwCell cell)
{
  const int y = sw_grid_y (grid, cell);
  const int x = sw_grid_x (grid, cell);

  reach->touches[SW_UP] |= y == 0;
  reach->touches[SW_RIGHT] |= x == grid->cols - 1;
  reach->touches[SW_DOWN] |= y == grid->rows - 1;
  reach->touches[SW_LEFT] |= x == 0;
  for (int row = MAX (y - SIGHT, 0); row <= MIN (y + SIGHT, grid->rows - 1); row++)
    for (int col = MAX (x - SIGHT, 0); col <= MIN (x + SIGHT, grid->cols - 1); col++)
      reach->in_sight[row * grid->cols + col] = true;
}

static int
cost_of_barrier (const SwGrid *grid, const bool *is_barrier, SwCell cell)
{
  int n_joined = 0;
  int n_edges = 0;

  SW_FOR_EACH_DIRECTION (way)
    {
      const SwCell beside = sw_grid_neighbour (grid, cell, way);

      n_edges += beside == SW_NO_CELL;
      n_joined += beside != SW_NO_CELL && is_barrier[beside];
    }

  if (n_joined == 0)
    return COST_OF_A_LONE_BARRIER;

  return n_joined + n_edges == 1 ? COST_OF_A_BARRIER_END : 0;
}

/* Tidying will take the idle walls away, so the rest should make long lines by themselves. */
static int
cost_of_maze_walls (const SwStudy *study)
{
  const SwGrid *grid = &study->level->grid;
  bool is_barrier[SW_GENERATOR_MAX_CELLS] = { false };
  int cost = 0;

  sw_barriers_mark (study, is_barrier);
  for (int cell = 0; cell < sw_grid_size (grid); cell++)
    if (is_barrier[cell])
      cost += cost_of_barrier (grid, is_barrier, cell) - WORTH_OF_A_BARRIER;
    else if (study->level->tiles[cell] == SW_TILE_WALL)
      cost += COST_OF_AN_IDLE_WALL;

  return cost;
}

/* The win has to use the whole board. */
static SwLooks
judge_maze (const SwStudy *study)
{
  const SwLevel *level = study->level;
  const SwGrid *grid = &level->grid;
  SwCell head = level->snake[0];
  Reach reach = { 0 };
  int n_far = 0;
  int n_left_out = 0;

  for (int i = 0; i < level->length; i++)
    visit (&reach, grid, level->snake[i]);
  for (const char *move = study->win->str; *move != '\0'; move++)
    {
      head = sw_grid_neighbour (grid, head, sw_direction_of_move (*move));
      visit (&reach, grid, head);
    }

  for (int cell = 0; cell < sw_grid_size (grid); cell++)
    n_far += !reach.in_sight[cell];
  SW_FOR_EACH_DIRECTION (side)
    n_left_out += !reach.touches[side];

  return (SwLooks){ cost_of_maze_walls (study) + COST_OF_A_FAR_CELL * n_far
                        + COST_OF_A_SIDE_LEFT_OUT * n_left_out,
                    n_left_out == 0 && 100 * n_far <= MAX_FAR_PERCENT * sw_grid_size (grid) };
}

SwLooks
sw_looks_judge (const SwStudy *study, const SwGeneratorRequest *request)
{
  const SwLevel *level = study->level;
  const bool is_maze = sw_maze_suits (&level->grid);
  SwLooks looks = is_maze ? judge_maze (study) : (SwLooks){ cost_of_clutter (level), true };

  looks.cost += (is_maze ? COST_OF_A_MAZE_MARGIN : COST_OF_A_MARGIN)
                * sw_looks_count_spare_margins (level, request);
  return looks;
}
