#include "support/level-families.h"

#include "support/random-levels.h"

#define N_SIZES 10
#define MAZE_PITCH 2
#define SEEDS_PER_NUMBER 11

typedef struct
{
  int least;
  int most;
} Range;

typedef struct
{
  const char *name;
  Range cols;
  Range rows;
  Range apples;
  Range length;
  int obstacle_percent;
  int pitch; /* of a lattice of walls with doors, or 0 */
  int door_percent;
} Recipe;

static const Recipe RECIPES[SW_N_FAMILIES] = {
  [SW_FAMILY_SMALL] = { "small", { 8, 8 }, { 8, 8 }, { 2, 5 }, { 1, 1 }, 12 },
  [SW_FAMILY_MEDIUM] = { "medium", { 12, 12 }, { 10, 10 }, { 6, 10 }, { 1, 1 }, 16 },
  [SW_FAMILY_WRAP] = { "wrap", { 10, 10 }, { 10, 10 }, { 8, 32 }, { 3, 3 }, 25 },
  [SW_FAMILY_COILED] = { "coiled", { 8, 10 }, { 8, 10 }, { 6, 20 }, { 14, 30 }, 15 },
  [SW_FAMILY_MAZE] = { "maze", { 15, 15 }, { 15, 15 }, { 12, 36 }, { 4, 4 }, 0, MAZE_PITCH, 25 },
  [SW_FAMILY_ROOMS] = { "rooms", { 15, 15 }, { 11, 11 }, { 8, 28 }, { 3, 3 }, 0, 4, 75 },
  [SW_FAMILY_DENSE] = { "dense", { 7, 9 }, { 7, 9 }, { 18, 48 }, { 3, 3 }, 10 },
  [SW_FAMILY_LARGE] = { "large", { 20, 20 }, { 20, 20 }, { 16, 30 }, { 1, 1 }, 18 },
  [SW_FAMILY_HUGE] = { "huge", { 32, 32 }, { 32, 32 }, { 32, 60 }, { 1, 1 }, 18 },
  [SW_FAMILY_TRAPS] = { "traps", { 9, 12 }, { 9, 12 }, { 6, 16 }, { 3, 3 }, 26 },
  [SW_FAMILY_LIMITS] = { "limits", { 64, 64 }, { 64, 64 }, { 64, 64 }, { 64, 64 }, 12 },
  [SW_FAMILY_LABYRINTH] = { "labyrinth",
                            { 63, 63 },
                            { 63, 63 },
                            { 64, 64 },
                            { 64, 64 },
                            0,
                            MAZE_PITCH,
                            25 },
  [SW_FAMILY_CLOSETS] = { "closets", { 5, 9 }, { 5, 6 }, { 3, 8 }, { 1, 3 }, 3, 3, 80 },
  [SW_FAMILY_TUNNELS] = { "tunnels",
                          { 13, 23 },
                          { 13, 23 },
                          { 12, 64 },
                          { 8, 64 },
                          0,
                          MAZE_PITCH,
                          6 },
  [SW_FAMILY_WARREN] = { "warren", { 5, 8 }, { 5, 7 }, { 4, 9 }, { 2, 5 }, 30 },
};

const char *
sw_family_get_name (SwFamily family)
{
  return RECIPES[family].name;
}

static int
pick (Range range, int number)
{
  return range.least
         + ((range.most - range.least) * (number % N_SIZES) + N_SIZES / 2) / (N_SIZES - 1);
}

static void
draw_lattice (SwLevel *level, int pitch)
{
  const SwGrid *grid = &level->grid;

  for (int cell = 0; cell < sw_grid_size (grid); cell++)
    if ((sw_grid_y (grid, cell) + 1) % pitch == 0 || (sw_grid_x (grid, cell) + 1) % pitch == 0)
      sw_level_set_tile (level, cell, SW_TILE_WALL);
}

/* Gives each wall between two rooms of the lattice a door, with a chance of `percent`. */
static void
open_doors (SwLevel *level, SwRandom *random, int pitch, int percent)
{
  for (int y = 0; y < level->grid.rows; y += pitch)
    for (int x = 0; x < level->grid.cols; x += pitch)
      {
        const int along = sw_random_below (random, pitch - 1);
        const int down = sw_random_below (random, pitch - 1);
        const SwCell doors[] = { sw_grid_cell (&level->grid, y + pitch - 1, x + along),
                                 sw_grid_cell (&level->grid, y + down, x + pitch - 1) };

        for (gsize i = 0; i < G_N_ELEMENTS (doors); i++)
          if (doors[i] != SW_NO_CELL && sw_random_below (random, 100) < percent)
            sw_level_set_tile (level, doors[i], SW_TILE_FLOOR);
      }
}

static void
carve_maze (SwLevel *level, SwRandom *random, SwCell cell, bool *visited)
{
  const int turn = sw_random_below (random, SW_N_DIRECTIONS);

  visited[cell] = true;
  SW_FOR_EACH_DIRECTION (base)
    {
      const SwDirection direction = sw_direction_turn (base, turn);
      const SwCell wall = sw_grid_neighbour (&level->grid, cell, direction);
      const SwCell beyond =
          wall == SW_NO_CELL ? SW_NO_CELL : sw_grid_neighbour (&level->grid, wall, direction);

      if (beyond != SW_NO_CELL && !visited[beyond])
        {
          sw_level_set_tile (level, wall, SW_TILE_FLOOR);
          carve_maze (level, random, beyond, visited);
        }
    }
}

static void
draw_walls (SwLevel *level, SwRandom *random, const Recipe *recipe)
{
  bool visited[SW_MAX_CELLS] = { false };

  if (recipe->pitch > 0)
    {
      draw_lattice (level, recipe->pitch);
      if (recipe->pitch == MAZE_PITCH)
        carve_maze (level, random, 0, visited);
      open_doors (level, random, recipe->pitch, recipe->door_percent);
    }

  if (recipe->obstacle_percent > 0)
    sw_test_scatter_obstacles (level, random, recipe->obstacle_percent);
}

static bool
is_floor (const SwLevel *level, SwCell cell)
{
  return cell != SW_NO_CELL && level->tiles[cell] == SW_TILE_FLOOR;
}

static void
flood (const SwLevel *level, SwCell cell, bool *reached)
{
  if (!is_floor (level, cell) || reached[cell])
    return;

  reached[cell] = true;
  SW_FOR_EACH_DIRECTION (direction)
    flood (level, sw_grid_neighbour (&level->grid, cell, direction), reached);
}

static void
fill_dead_end (SwLevel *level, SwCell cell)
{
  SwCell way_out = SW_NO_CELL;
  int n_ways = 0;

  if (!is_floor (level, cell))
    return;

  SW_FOR_EACH_DIRECTION (direction)
    if (is_floor (level, sw_grid_neighbour (&level->grid, cell, direction)))
      {
        way_out = sw_grid_neighbour (&level->grid, cell, direction);
        n_ways++;
      }

  if (n_ways <= 1)
    {
      sw_level_set_tile (level, cell, SW_TILE_WALL);
      fill_dead_end (level, way_out);
    }
}

/* Apples go where the head can reach, and stay out of dead ends unless those are the point. */
static void
place_apples (SwLevel *level, SwRandom *random, int count, bool in_dead_ends)
{
  g_autoptr (SwLevel) orchard = sw_level_copy (level);
  bool reached[SW_MAX_CELLS] = { false };

  flood (level, level->snake[0], reached);
  for (int cell = 0; cell < sw_grid_size (&level->grid); cell++)
    if (!reached[cell])
      sw_level_set_tile (orchard, cell, SW_TILE_WALL);
  for (int cell = 0; cell < sw_grid_size (&level->grid) && !in_dead_ends; cell++)
    fill_dead_end (orchard, cell);

  sw_test_scatter_apples (orchard, random, count);
  for (int i = 0; i < orchard->n_apples; i++)
    sw_level_set_tile (level, orchard->apples[i], SW_TILE_APPLE);
}

SwLevel *
sw_family_make_level (SwFamily family, int number)
{
  const Recipe *recipe = &RECIPES[family];
  const SwGrid grid = { pick (recipe->cols, number), pick (recipe->rows, number),
                        family == SW_FAMILY_WRAP };
  const int length = pick (recipe->length, number);
  const int n_apples = pick (recipe->apples, number);
  SwRandom random = { (guint64) number * SEEDS_PER_NUMBER + family };

  for (;;)
    {
      g_autoptr (SwLevel) level = sw_level_new (grid);

      draw_walls (level, &random, recipe);
      sw_test_scatter_snake (level, &random, length);
      if (level->length < length)
        continue;

      place_apples (level, &random, n_apples, family == SW_FAMILY_TRAPS);
      if (level->n_apples == n_apples)
        return g_steal_pointer (&level);
    }
}
