/* Random boards are not puzzles, so each level is climbed to: change the board a little, keep the
 * change unless it scores much worse, and in the end tidy the best board that was seen. */
#include "design/generator.h"

#include "design/generator/maze.h"
#include "design/generator/mutate.h"
#include "design/generator/start.h"
#include "design/generator/tidy.h"
#include "design/transform.h"

#include <glib/gi18n.h>

#define STEPS_PER_CLIMB 1800
#define WORK_PER_CLIMB 3000000
#define MAX_CLIMBS 100
#define WORK_PER_LEVEL 60000000

#define STEPS_BETWEEN_TIDYINGS 40

typedef struct
{
  int first_tolerance; /* how much worse a change may score. It falls to nothing by the end */
  int first_tidying;   /* from this step on, the first board that still fits when tidy is taken */
} Pace;

/* A maze's steps are slow and its scores far apart, and it often stops fitting once it is tidy. */
static const Pace ON_A_SMALL_BOARD = { 40, STEPS_PER_CLIMB };
static const Pace IN_A_MAZE = { 100, 500 };

/* The share of a level's remaining progress that one climb stands for. */
#define PROGRESS_PER_CLIMB 0.7

G_DEFINE_QUARK (sw - generator - error - quark, sw_generator_error)

typedef struct
{
  const SwGeneratorRequest *request;
  SwGeneratorWatch watch;
  SwEffort effort;
  SwRandom random;
  GHashTable *boards; /* the canonical fingerprints of the levels so far */
  int count;
  int n_done;
  double undone; /* the share of the present level's progress that is left for this climb on */
} Generator;

static void
report (const Generator *self, double of_level)
{
  if (self->watch.progress != NULL)
    self->watch.progress ((self->n_done + of_level) / self->count, self->watch.data);
}

static void
replace (SwLevel **level, SwLevel *other)
{
  g_clear_pointer (level, sw_level_unref);
  *level = other;
}

/* Returns a tidy level that fits, or NULL. */
static SwLevel *
climb (Generator *self, int n_failed)
{
  const guint64 ceiling = self->effort.spent + WORK_PER_CLIMB;
  g_autoptr (SwLevel) current = sw_start_new (self->request, &self->random, n_failed);
  g_autoptr (SwLevel) best = NULL;
  SwLevel *tidy = NULL;
  const Pace pace = sw_maze_suits (&current->grid) ? IN_A_MAZE : ON_A_SMALL_BOARD;
  int next_tidying = pace.first_tidying;
  int score = SW_SCORE_HOPELESS;
  int best_score = SW_SCORE_HOPELESS;

  for (int step = 0; step < STEPS_PER_CLIMB && tidy == NULL && self->effort.spent < ceiling
                     && !sw_effort_is_stopped (&self->effort);
       step++)
    {
      const int tolerance = pace.first_tolerance * (STEPS_PER_CLIMB - step) / STEPS_PER_CLIMB;
      const int needed = score == SW_SCORE_HOPELESS ? score : score - tolerance;
      g_autoptr (SwLevel) changed = sw_level_copy (current);

      sw_mutate (changed, &self->random);
      report (self, 1 - self->undone * (1 - PROGRESS_PER_CLIMB * step / STEPS_PER_CLIMB));

      const SwAppraisal appraisal =
          sw_appraise (changed, self->request, SW_NOISY_ROUGH, needed, &self->effort);

      if (appraisal.score < needed)
        continue;

      score = appraisal.score;
      replace (&current, g_steal_pointer (&changed));
      if (appraisal.fits && step >= next_tidying)
        {
          tidy = sw_tidy (current, self->request, &self->effort);
          next_tidying = step + STEPS_BETWEEN_TIDYINGS;
        }
      else if (appraisal.fits && score > best_score)
        {
          best_score = score;
          replace (&best, sw_level_copy (current));
        }
    }

  return tidy == NULL && best != NULL ? sw_tidy (best, self->request, &self->effort) : tidy;
}

static bool
is_new (Generator *self, const SwLevel *level)
{
  return g_hash_table_add (self->boards, g_strdup (sw_level_canonical_fingerprint (level).text));
}

static void
report_not_found (const Generator *self, GError **error)
{
  if (self->n_done == 0)
    g_set_error_literal (error, SW_GENERATOR_ERROR, SW_GENERATOR_ERROR_NOT_FOUND,
                         _ ("No level of that difficulty was found. Try another size, number of "
                            "apples or length"));
  else
    g_set_error (error, SW_GENERATOR_ERROR, SW_GENERATOR_ERROR_NOT_FOUND,
                 ngettext ("Only %d level of that difficulty was found. Ask for that many, or try "
                           "another size, number of apples or length",
                           "Only %d levels of that difficulty were found. Ask for that many, or "
                           "try another size, number of apples or length",
                           self->n_done),
                 self->n_done);
}

static SwLevel *
find_level (Generator *self, GError **error)
{
  const guint64 ceiling = self->effort.spent + WORK_PER_LEVEL;

  self->undone = 1;
  for (int i = 0; i < MAX_CLIMBS && self->effort.spent < ceiling; i++)
    {
      g_autoptr (SwLevel) level = climb (self, i);

      if (sw_effort_is_stopped (&self->effort))
        {
          g_set_error_literal (error, SW_GENERATOR_ERROR, SW_GENERATOR_ERROR_CANCELLED,
                               _ ("The search for a level was cancelled"));
          return NULL;
        }
      if (level != NULL && is_new (self, level))
        return g_steal_pointer (&level);

      self->undone *= 1 - PROGRESS_PER_CLIMB;
    }

  report_not_found (self, error);
  return NULL;
}

static char *
find_fault (const SwGeneratorRequest *request, int count)
{
  const int cols = request->cols != 0 ? request->cols : SW_GENERATOR_MAX_SIDE;
  const int rows = request->rows != 0 ? request->rows : SW_GENERATOR_MAX_SIDE;
  const int min_apples = request->band == SW_BAND_HARD ? 2 : 1;

  if (request->band < SW_BAND_EASY || request->band > SW_BAND_HARD)
    return g_strdup (_ ("The generator makes easy, medium and hard levels"));
  if (count < 1 || count > SW_MAX_PACK_LEVELS)
    return g_strdup_printf (_ ("The number of levels must be from 1 to %d"), SW_MAX_PACK_LEVELS);
  if (MIN (cols, rows) < SW_GENERATOR_MIN_SIDE || MAX (cols, rows) > SW_GENERATOR_MAX_SIDE)
    return g_strdup_printf (_ ("Each side of a generated board must be from %d to %d"),
                            SW_GENERATOR_MIN_SIDE, SW_GENERATOR_MAX_SIDE);
  if (request->n_apples < 0 || request->n_apples > SW_GENERATOR_MAX_APPLES)
    return g_strdup_printf (_ ("The number of apples in a generated level must be from 1 to %d"),
                            SW_GENERATOR_MAX_APPLES);
  if (request->n_apples != 0 && request->n_apples < min_apples)
    return g_strdup (_ ("A hard level needs more than one apple"));
  if (request->length < 0 || request->length > SW_GENERATOR_MAX_LENGTH)
    return g_strdup_printf (_ ("The length of a generated snake must be from 1 to %d"),
                            SW_GENERATOR_MAX_LENGTH);
  if (MAX (request->n_apples, min_apples) + MAX (request->length, 1) > cols * rows)
    return g_strdup (_ ("The snake and the apples do not fit on a board of that size"));

  return NULL;
}

static bool
fill_pack (Generator *self, SwPack *pack, GError **error)
{
  for (; self->n_done < self->count; self->n_done++)
    {
      g_autoptr (SwLevel) level = find_level (self, error);

      if (level == NULL)
        return false;

      level->id = g_strdup_printf ("%s-%d", pack->id, self->n_done + 1);
      sw_pack_add (pack, level);
    }

  report (self, 0);
  return true;
}

SwPack *
sw_generate_pack (const SwGeneratorRequest *request, int count, const SwGeneratorWatch *watch,
                  GError **error)
{
  g_autofree char *fault = find_fault (request, count);

  if (fault != NULL)
    {
      g_set_error_literal (error, SW_GENERATOR_ERROR, SW_GENERATOR_ERROR_INVALID, fault);
      return NULL;
    }

  g_autoptr (GHashTable) boards = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (SwPack) pack = sw_pack_new ();
  Generator self = { request, watch != NULL ? *watch : (SwGeneratorWatch){ 0 }, .boards = boards,
                     .count = count };
  const SwSolverLimits limits = { .should_stop = self.watch.should_stop,
                                  .stop_data = self.watch.data };

  self.effort = sw_effort_begin (&limits);
  self.random.state = sw_random_next (&(SwRandom){ request->seed }) + request->band;
  pack->id =
      g_strdup_printf ("%s-%" G_GUINT64_FORMAT, sw_band_get_keyword (request->band), request->seed);

  return fill_pack (&self, pack, error) ? g_steal_pointer (&pack) : NULL;
}

SwLevel *
sw_generate_level (const SwGeneratorRequest *request, const SwGeneratorWatch *watch, GError **error)
{
  g_autoptr (SwPack) pack = sw_generate_pack (request, 1, watch, error);

  return pack != NULL ? sw_level_copy (sw_pack_get_level (pack, 0)) : NULL;
}

/* The seed reads as the date, so that `snakewise-cli generate` can make the same level. */
SwGeneratorRequest
sw_generator_request_for_day (const GDate *date)
{
  const GDateWeekday weekday = g_date_get_weekday (date);
  SwGeneratorRequest request = { .band = weekday >= G_DATE_FRIDAY ? SW_BAND_HARD : SW_BAND_MEDIUM };

  request.seed = (g_date_get_year (date) * (guint64) 100 + g_date_get_month (date)) * 100
                 + g_date_get_day (date);
  if (weekday == G_DATE_MONDAY)
    request.band = SW_BAND_EASY;

  return request;
}
