#include "design/suggest.h"

#include "design/search/parts.h"

#include <string.h>

/* Every edit is rated roughly, and only the most promising of each kind properly. */
#define FINALISTS_PER_KIND 3

/* The least change of difficulty that a player would notice. */
#define CLEAR_GAIN 5

/* A longer level is harder too, but in a dull way, so each added step counts against an edit. */
#define COST_OF_A_STEP 3

#define SOLVER_WORK_PER_EDIT 200000
#define WORK_FOR_ALL_EDITS 12000000

typedef struct
{
  const SwLevel *level;
  SwAim aim;
  SwEffort effort;
  SwPar par;
  SwDifficulty difficulty;
} Advisor;

/* On a simple board no one edit makes a clear difference, but several in a row do. */
typedef enum
{
  WORTH_NOTHING,
  WORTH_GROUNDWORK, /* a longer body, another apple or a decoy, for later edits to use */
  WORTH_SLIGHT,
  WORTH_CLEAR,
} Worth;

typedef struct
{
  SwSuggestion suggestion; /* its level is NULL while the place is free */
  Worth worth;
  int merit; /* orders those of equal worth */
} Finalist;

static bool
is_stopped (gpointer effort)
{
  return sw_effort_is_stopped (effort);
}

static SwSolution *
solve (Advisor *advisor, const SwLevel *level, guint64 max_work)
{
  const SwSolverLimits limits = { .max_work = max_work,
                                  .should_stop = is_stopped,
                                  .stop_data = &advisor->effort };
  SwSolution *solution = sw_solve_level (level, &limits);

  sw_effort_spend (&advisor->effort, solution->work + (guint64) sw_grid_size (&level->grid));
  return solution;
}

/* `win` may be NULL. */
static SwDifficulty
measure (Advisor *advisor, const SwLevel *level, int par, const char *win, int width)
{
  g_autoptr (SwStudy) study = sw_study_new (level, SW_STUDY_PATIENT, &advisor->effort);

  sw_study_set_par (study, par, win);
  return sw_study_difficulty (study, width);
}

static int
find_gain (const Advisor *advisor, SwDifficulty difficulty)
{
  if (advisor->par.kind == SW_PAR_UNSOLVABLE)
    return G_MAXINT16 - difficulty;

  return (advisor->aim == SW_AIM_HARDER ? 1 : -1) * (difficulty - advisor->difficulty);
}

static Worth
find_worth (const Advisor *advisor, const SwSuggestion *suggestion)
{
  if (suggestion->difficulty == SW_DIFFICULTY_UNKNOWN)
    return WORTH_NOTHING;

  const int gain = find_gain (advisor, suggestion->difficulty);
  const SwEditKind kind = suggestion->edit.kind;

  if (gain > 0)
    return gain >= CLEAR_GAIN ? WORTH_CLEAR : WORTH_SLIGHT;

  return gain == 0 && advisor->aim == SW_AIM_HARDER
                 && (kind == SW_EDIT_GROW_TAIL || kind == SW_EDIT_ADD_APPLE)
             ? WORTH_GROUNDWORK
             : WORTH_NOTHING;
}

static int
find_merit (const Advisor *advisor, const SwSuggestion *suggestion)
{
  const int added_steps = advisor->aim == SW_AIM_HARDER ? suggestion->par - advisor->par.steps : 0;

  return find_gain (advisor, suggestion->difficulty) - COST_OF_A_STEP * MAX (added_steps, 0);
}

/* A free place is worth nothing. */
static bool
is_better (const Finalist *a, const Finalist *b)
{
  return a->worth != b->worth ? a->worth > b->worth : a->merit > b->merit;
}

/* Takes over the suggestion's level, and keeps the best in `places`, in order. */
static void
admit (const Advisor *advisor, Finalist places[FINALISTS_PER_KIND], SwSuggestion suggestion,
       Worth worth)
{
  Finalist candidate = { suggestion, worth, find_merit (advisor, &suggestion) };

  for (int i = 0; i < FINALISTS_PER_KIND && candidate.worth != WORTH_NOTHING; i++)
    if (is_better (&candidate, &places[i]))
      {
        const Finalist displaced = places[i];

        places[i] = candidate;
        candidate = displaced;
      }

  g_clear_pointer (&candidate.suggestion.level, sw_level_unref);
}

static int
carry_limit (const Advisor *advisor, int par)
{
  const int limit = advisor->level->max_steps;

  if (limit == SW_NO_LIMIT)
    return SW_NO_LIMIT;

  const bool fitted = advisor->par.kind == SW_PAR_PROVED && limit >= advisor->par.steps;

  return MIN (par + (fitted ? limit - advisor->par.steps : SW_DEFAULT_SLACK), SW_MAX_STEPS);
}

/* False when the search gave up on the edit. */
static bool
try_edit (Advisor *advisor, const SwEdit *edit, Finalist places[FINALISTS_PER_KIND])
{
  g_autoptr (SwLevel) level = sw_level_copy (advisor->level);

  sw_edit_apply (edit, level);

  g_autoptr (SwSolution) solution = solve (advisor, level, SOLVER_WORK_PER_EDIT);

  if (solution->verdict != SW_VERDICT_OPTIMAL || solution->steps > SW_MAX_STEPS)
    return solution->verdict != SW_VERDICT_UNKNOWN;

  level->max_steps = carry_limit (advisor, solution->steps);

  SwSuggestion suggestion = { *edit, .par = solution->steps };

  suggestion.difficulty = measure (advisor, level, suggestion.par, solution->moves, SW_NOISY_ROUGH);
  suggestion.level = g_steal_pointer (&level);
  admit (advisor, places, suggestion, find_worth (advisor, &suggestion));
  return suggestion.difficulty != SW_DIFFICULTY_UNKNOWN;
}

/* The checks will ask at once to take such a wall away again, so it has to do more than a little.
 */
static bool
adds_idle_wall (Advisor *advisor, const SwSuggestion *suggestion)
{
  if (suggestion->edit.kind != SW_EDIT_ADD_WALL || suggestion->par != advisor->par.steps)
    return false;

  g_autoptr (SwStudy) study = sw_study_new (suggestion->level, SW_STUDY_PATIENT, &advisor->effort);

  sw_study_set_par (study, suggestion->par, NULL);
  return sw_parts_is_idle (study, suggestion->edit.cell);
}

/* Rates one kind's finalists properly, and drops those that do not help after all. */
static void
refine (Advisor *advisor, Finalist places[FINALISTS_PER_KIND])
{
  Finalist refined[FINALISTS_PER_KIND] = { 0 };

  for (int i = 0; i < FINALISTS_PER_KIND && places[i].suggestion.level != NULL; i++)
    {
      SwSuggestion *suggestion = &places[i].suggestion;

      suggestion->difficulty =
          sw_effort_is_stopped (&advisor->effort)
              ? SW_DIFFICULTY_UNKNOWN
              : measure (advisor, suggestion->level, suggestion->par, NULL, SW_NOISY_FINE);

      const Worth worth = find_worth (advisor, suggestion);
      const bool is_idle = worth == WORTH_SLIGHT && adds_idle_wall (advisor, suggestion);

      admit (advisor, refined, *suggestion, is_idle ? WORTH_GROUNDWORK : worth);
    }

  memcpy (places, refined, sizeof refined);
}

/* Among those of equal worth, the best of each kind come before the second best of any. NULL when
 * none is left. */
static Finalist *
find_next_best (Finalist finalists[SW_N_EDIT_KINDS][FINALISTS_PER_KIND])
{
  Finalist *best = NULL;
  int best_rank = 0;

  for (int rank = 0; rank < FINALISTS_PER_KIND; rank++)
    for (int kind = 0; kind < SW_N_EDIT_KINDS; kind++)
      {
        Finalist *other = &finalists[kind][rank];

        if (other->suggestion.level != NULL
            && (best == NULL || other->worth > best->worth
                || (rank == best_rank && is_better (other, best))))
          {
            best = other;
            best_rank = rank;
          }
      }

  return best;
}

static void
choose_best (SwSuggestions *self, Finalist finalists[SW_N_EDIT_KINDS][FINALISTS_PER_KIND])
{
  Finalist *best;

  while ((best = find_next_best (finalists)) != NULL)
    {
      if (self->n_best < SW_MAX_SUGGESTIONS)
        self->best[self->n_best++] = best->suggestion;
      else
        sw_level_unref (best->suggestion.level);
      best->suggestion.level = NULL;
    }
}

/* False when there is nothing to compare the edits with. */
static bool
assess_level (Advisor *advisor)
{
  g_autoptr (SwSolution) solution = solve (advisor, advisor->level, SW_STUDY_PATIENT);

  advisor->par = sw_solution_to_par (solution);
  if (advisor->par.kind == SW_PAR_PROVED)
    advisor->difficulty =
        measure (advisor, advisor->level, advisor->par.steps, NULL, SW_NOISY_FINE);

  return advisor->difficulty != SW_DIFFICULTY_UNKNOWN
         || (advisor->par.kind == SW_PAR_UNSOLVABLE && advisor->aim == SW_AIM_EASIER);
}

SwSuggestions *
sw_suggestions_new (const SwLevel *level, SwAim aim, const SwSolverLimits *limits)
{
  Advisor advisor = { level, aim, sw_effort_begin (limits), .difficulty = SW_DIFFICULTY_UNKNOWN };
  Finalist finalists[SW_N_EDIT_KINDS][FINALISTS_PER_KIND] = { 0 };
  g_autoptr (GArray) edits = sw_edit_list_all (level);
  SwSuggestions *self = g_new0 (SwSuggestions, 1);
  const bool comparable = assess_level (&advisor);

  self->difficulty = advisor.difficulty;
  self->n_edits = (int) edits->len;
  if (!comparable)
    return self;

  for (guint i = 0; i < edits->len && advisor.effort.spent < WORK_FOR_ALL_EDITS
                    && !sw_effort_is_stopped (&advisor.effort);
       i++)
    {
      const SwEdit *edit = &g_array_index (edits, SwEdit, i);

      self->n_tried += try_edit (&advisor, edit, finalists[edit->kind]);
    }

  for (int kind = 0; kind < SW_N_EDIT_KINDS; kind++)
    refine (&advisor, finalists[kind]);

  choose_best (self, finalists);
  return self;
}

void
sw_suggestions_free (SwSuggestions *self)
{
  for (int i = 0; i < self->n_best; i++)
    sw_level_unref (self->best[i].level);

  g_free (self);
}
