#include "design/generator/appraise.h"

#include "design/search/parts.h"

/* A score is in tenths of difficulty, less these costs. */
#define COST_OF_A_STEP 2
#define COST_OF_A_WALL 2
#define COST_OF_A_WALL_END 3
#define COST_OF_A_NOOK 12
#define COST_OF_A_MARGIN 12 /* for each row or column */
#define COST_OF_DOUBLE_SOLUTIONS 10
#define COST_OF_A_BROKEN_PROMISE 25
#define COST_OF_FALLING_SHORT 1 /* of the band, for each tenth */

#define MAX_COUNTED 256

/* Past this many steps for each row and column, a level is long and not clever. */
#define MAX_STEPS_PER_LINE 4

static const struct
{
  SwDifficulty aim; /* well inside the band, so that tidying seldom takes a level out of it */
  int max_solutions;
  bool beats_nearest;
  bool has_body_cost;
} WISHES[SW_N_BANDS] = {
  [SW_BAND_EASY] = { 45, 3, false, false },
  [SW_BAND_MEDIUM] = { 85, 2, true, false },
  [SW_BAND_HARD] = { 150, 2, true, true },
};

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
static int
cost_of_margins (const SwLevel *level, const SwGeneratorRequest *request)
{
  const int n_cols = request->cols != 0 ? count_margins (level, request->cols, sw_grid_x) : 0;
  const int n_rows = request->rows != 0 ? count_margins (level, request->rows, sw_grid_y) : 0;

  return COST_OF_A_MARGIN * (MAX (n_cols - 1, 0) + MAX (n_rows - 1, 0));
}

static bool
crosses_an_edge (const SwLevel *level, const char *moves)
{
  const SwGrid bounded = { level->grid.cols, level->grid.rows, false };
  SwCell head = level->snake[0];

  while (*moves != '\0' && head != SW_NO_CELL)
    head = sw_grid_neighbour (&bounded, head, sw_direction_of_move (*moves++));

  return head == SW_NO_CELL;
}

static int
count_broken_promises (SwStudy *study, SwBand band)
{
  return (study->level->grid.wrap && !crosses_an_edge (study->level, study->win->str))
         + (WISHES[band].beats_nearest && study->level->n_apples > 1
            && sw_study_nearest_apple_steps (study) != SW_NO_WAY)
         + (WISHES[band].has_body_cost && sw_study_body_cost (study) <= 0);
}

/* The cheap measures come first, and most candidates fall at one of them. */
SwAppraisal
sw_appraise (const SwLevel *level, const SwGeneratorRequest *request, int width, int needed,
             SwEffort *effort)
{
  const SwBand band = request->band;
  const SwAppraisal hopeless = { SW_SCORE_HOPELESS };
  const int max_par = MAX_STEPS_PER_LINE * (level->grid.cols + level->grid.rows);
  g_autoptr (SwStudy) study =
      sw_study_new (level, width == SW_NOISY_FINE ? SW_STUDY_PATIENT : SW_STUDY_HASTY, effort);
  SwAppraisal result = { .par = sw_study_find_par (study, max_par) };

  result.score =
      -cost_of_clutter (level) - cost_of_margins (level, request) - COST_OF_A_STEP * result.par;
  if (result.par < 0 || result.score < needed)
    return hopeless;

  result.n_solutions = (int) sw_study_count_solutions (study, MAX_COUNTED);
  if (result.n_solutions == SW_COUNT_UNKNOWN)
    return hopeless;

  const int n_broken = count_broken_promises (study, band);

  result.score -= COST_OF_DOUBLE_SOLUTIONS * (int) g_bit_storage (2 * result.n_solutions - 1)
                  + COST_OF_A_BROKEN_PROMISE * n_broken;
  if (result.score < needed)
    return hopeless;

  const SwDifficulty difficulty = sw_study_difficulty (study, width);

  if (difficulty == SW_DIFFICULTY_UNKNOWN)
    return hopeless;

  result.score -= ABS (difficulty - WISHES[band].aim)
                  + MAX (sw_band_get_floor (band) - difficulty, 0) * COST_OF_FALLING_SHORT;
  if (result.score < needed)
    return hopeless;

  const bool has_last_apple = sw_parts_find_last_apples (level) != 0;

  result.score -= has_last_apple * COST_OF_A_BROKEN_PROMISE;
  result.fits = sw_difficulty_get_band (difficulty) == band && n_broken == 0 && !has_last_apple
                && result.n_solutions <= WISHES[band].max_solutions;
  return result;
}
