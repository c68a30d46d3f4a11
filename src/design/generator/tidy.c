#include "design/generator/tidy.h"

#include "design/edit.h"
#include "design/generator/looks.h"
#include "design/generator/maze.h"
#include "design/search/parts.h"
#include "design/transform.h"

#include <string.h>

/* A maze has many more walls to try. */
#define ALLOWANCE_IN_A_MAZE 200000

typedef struct
{
  const SwGeneratorRequest *request;
  SwEffort *effort;
  SwLevel *level;
  SwAppraisal appraisal;
} Tidier;

static SwAppraisal
appraise (const Tidier *tidier, const SwLevel *level)
{
  return sw_appraise (level, tidier->request, SW_NOISY_FINE, SW_SCORE_HOPELESS, tidier->effort);
}

/* Removing a wall lays bare those behind it, so this goes on until none is idle. */
static bool
strip_walls (Tidier *tidier)
{
  const guint64 allowance =
      sw_maze_suits (&tidier->level->grid) ? ALLOWANCE_IN_A_MAZE : SW_STUDY_HASTY;

  for (bool changed = true; changed;)
    {
      g_autoptr (SwLevel) before = tidier->level;
      g_autoptr (SwStudy) study = sw_study_new (before, allowance, tidier->effort);

      tidier->level = sw_level_copy (before);
      if (sw_study_find_par (study, SW_MAX_STEPS) < 0
          || !sw_parts_strip_idle (study, tidier->level))
        return false;

      changed = memcmp (before->tiles, tidier->level->tiles, sw_grid_size (&before->grid)) != 0;
    }

  tidier->appraisal = appraise (tidier, tidier->level);
  return tidier->appraisal.fits;
}

/* Takes over `simpler`, and keeps it if it is as good a puzzle, as wide and with the same par. */
static bool
consider (Tidier *tidier, SwLevel *simpler)
{
  Tidier trial = { tidier->request, tidier->effort, simpler, appraise (tidier, simpler) };
  const bool kept = trial.appraisal.fits && trial.appraisal.par == tidier->appraisal.par
                    && trial.appraisal.n_solutions <= tidier->appraisal.n_solutions
                    && sw_looks_count_spare_margins (simpler, tidier->request)
                           <= sw_looks_count_spare_margins (tidier->level, tidier->request)
                    && strip_walls (&trial);

  sw_level_unref (kept ? tidier->level : trial.level);
  if (kept)
    *tidier = trial;

  return kept;
}

static bool
crop (Tidier *tidier, SwDirection side)
{
  const SwLevel *level = tidier->level;
  const bool is_column = sw_direction_dx (side) != 0;
  SwMargins margins = { 0 };

  if (sw_maze_suits (&level->grid)
      || (is_column ? tidier->request->cols : tidier->request->rows) != 0
      || (is_column ? level->grid.cols : level->grid.rows) <= SW_GENERATOR_MIN_SIDE)
    return false;

  margins.sides[side] = -1;

  g_autoptr (SwLevel) cropped = sw_level_resize (level, margins);

  return cropped->n_apples == level->n_apples && cropped->length == level->length
         && consider (tidier, g_steal_pointer (&cropped));
}

static bool
make_edit (Tidier *tidier, SwEditKind kind, SwCell cell)
{
  SwLevel *simpler = sw_level_copy (tidier->level);

  sw_edit_apply (&(SwEdit){ kind, cell, SW_NO_CELL }, simpler);
  return consider (tidier, simpler);
}

static bool
simplify (Tidier *tidier)
{
  const SwLevel *level = tidier->level;

  SW_FOR_EACH_DIRECTION (side)
    if (crop (tidier, side))
      return true;

  if (tidier->request->n_apples == 0 && level->n_apples > 2)
    for (int apple = 0; apple < level->n_apples; apple++)
      if (make_edit (tidier, SW_EDIT_REMOVE_APPLE, level->apples[apple]))
        return true;

  return tidier->request->length == 0 && level->length > 2
         && make_edit (tidier, SW_EDIT_TRIM_TAIL, level->snake[level->length - 1]);
}

SwLevel *
sw_tidy (const SwLevel *level, const SwGeneratorRequest *request, SwEffort *effort)
{
  Tidier tidier = { request, effort, sw_level_copy (level) };

  if (!strip_walls (&tidier))
    g_clear_pointer (&tidier.level, sw_level_unref);

  while (tidier.level != NULL && simplify (&tidier))
    continue;

  return tidier.level;
}
