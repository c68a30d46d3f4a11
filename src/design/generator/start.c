#include "design/generator/start.h"

#include "design/generator/maze.h"
#include "design/generator/mutate.h"

#define CLIMBS_PER_LEEWAY 2
#define MAX_LEEWAY 5

/* On a crowded board apples give way first, because it is the body that makes a small level hard.
 */
#define LENGTH_PER_APPLE 3

typedef struct
{
  int low;
  int high;
} Range;

typedef struct
{
  Range n_apples;
  Range length;
} Contents;

static const struct
{
  Range side;
  Contents small;
  Contents maze;
} DEFAULTS[SW_N_BANDS] = {
  [SW_BAND_EASY] = { { 4, 6 }, { { 3, 4 }, { 2, 4 } }, { { 4, 5 }, { 4, 6 } } },
  [SW_BAND_MEDIUM] = { { 5, 6 }, { { 3, 5 }, { 3, 6 } }, { { 5, 7 }, { 7, 10 } } },
  [SW_BAND_HARD] = { { 5, 6 }, { { 3, 5 }, { 6, 9 } }, { { 4, 6 }, { 13, 16 } } },
};

static int
choose (SwRandom *random, int asked, Range range, int leeway)
{
  return asked != 0 ? asked : sw_random_between (random, range.low, range.high + leeway);
}

/* Things that the generator chooses itself leave a third of the board free where they can. */
SwLevel *
sw_start_new (const SwGeneratorRequest *request, SwRandom *random, int n_failed)
{
  const int leeway = MIN (n_failed / CLIMBS_PER_LEEWAY, MAX_LEEWAY);
  SwGrid grid = { .wrap = request->wrap };

  grid.cols = choose (random, request->cols, DEFAULTS[request->band].side, leeway / 2);
  grid.rows = choose (random, request->rows, DEFAULTS[request->band].side, leeway / 2);

  const Contents contents =
      sw_maze_suits (&grid) ? DEFAULTS[request->band].maze : DEFAULTS[request->band].small;
  int n_apples = choose (random, request->n_apples, contents.n_apples, leeway);
  int length = choose (random, request->length, contents.length, leeway);

  while (3 * (n_apples + length) > 2 * sw_grid_size (&grid))
    if (request->cols == 0 && grid.cols < SW_GENERATOR_MAX_SIDE
        && (request->rows != 0 || grid.cols <= grid.rows))
      grid.cols++;
    else if (request->rows == 0 && grid.rows < SW_GENERATOR_MAX_SIDE)
      grid.rows++;
    else if (request->n_apples == 0 && n_apples > 2
             && (request->length != 0 || LENGTH_PER_APPLE * n_apples > length))
      n_apples--;
    else if (request->length == 0 && length > 1)
      length--;
    else
      break;

  /* The request itself fits, so only what was chosen here can be too much. */
  n_apples = MIN (n_apples, sw_grid_size (&grid) - length);
  return sw_mutate_new_level (grid, length, n_apples, random);
}
