#include "design/generator/appraise.h"

#include "design/generator/looks.h"
#include "design/generator/maze.h"
#include "design/search/parts.h"

/* A score is in tenths of difficulty, less its costs. */
#define COST_OF_A_STEP 2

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

/* In a maze, many solutions and a long search both mean open floor, and steering clear of them
 * early makes the climb several times as quick. Its looks count for more, so the promises have to
 * too. */
typedef struct
{
  guint64 allowance; /* for each question about a candidate but its difficulty */
  int cost_of_double_solutions;
  int cost_of_too_many_solutions;
  int cost_of_a_broken_promise;
  int cost_of_falling_short; /* of the band, for each tenth */
} Strictness;

static const Strictness ON_A_SMALL_BOARD = { SW_STUDY_HASTY, 10, 0, 25, 1 };
static const Strictness IN_A_MAZE = { 500, 30, 40, 90, 3 };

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
  const Strictness strictness = sw_maze_suits (&level->grid) ? IN_A_MAZE : ON_A_SMALL_BOARD;
  g_autoptr (SwStudy) study = sw_study_new (
      level, width == SW_NOISY_FINE ? SW_STUDY_PATIENT : strictness.allowance, effort);
  SwAppraisal result = { .par = sw_study_find_par (study, max_par) };

  if (result.par < 0)
    return hopeless;

  const SwLooks looks = sw_looks_judge (study, request);

  result.score = -looks.cost - COST_OF_A_STEP * result.par;
  if (result.score < needed)
    return hopeless;

  result.n_solutions = (int) sw_study_count_solutions (study, MAX_COUNTED);
  if (result.n_solutions == SW_COUNT_UNKNOWN)
    return hopeless;

  const bool has_too_many = result.n_solutions > WISHES[band].max_solutions;
  const int n_broken = count_broken_promises (study, band);

  result.score -=
      strictness.cost_of_double_solutions * (int) g_bit_storage (2 * result.n_solutions - 1)
      + strictness.cost_of_too_many_solutions * has_too_many
      + strictness.cost_of_a_broken_promise * n_broken;
  if (result.score < needed)
    return hopeless;

  study->allowance = MAX (study->allowance, SW_STUDY_HASTY);

  const SwDifficulty difficulty = sw_study_difficulty (study, width);

  if (difficulty == SW_DIFFICULTY_UNKNOWN)
    return hopeless;

  result.score -=
      ABS (difficulty - WISHES[band].aim)
      + MAX (sw_band_get_floor (band) - difficulty, 0) * strictness.cost_of_falling_short;
  if (result.score < needed)
    return hopeless;

  const bool has_last_apple = sw_parts_find_last_apples (level) != 0;

  result.score -= has_last_apple * strictness.cost_of_a_broken_promise;
  result.fits = sw_difficulty_get_band (difficulty) == band && n_broken == 0 && !has_last_apple
                && looks.is_fit && !has_too_many;
  return result;
}
