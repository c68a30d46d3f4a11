#include "solver/analysis/analysis.h"

#include <string.h>

/* The part of the time left that one search may take, so that a hopeless position does not starve
 * the easy ones. Par matters most: without it no limit is known to be fair. */
#define SHARE_FOR_PAR 0.5
#define SHARE_FOR_OTHERS 0.25

/* A timed analysis skims first, with searches this short until this many have failed, so that what
 * is easy to prove shows at once even where par is hard. */
#define SKIM_SECONDS 0.1
#define SKIM_FAILURES 6

/* With less time than this left, the analysis gives up on whatever is still open. */
#define LEAST_SECONDS 0.001

#define NO_POSITION (-1)

typedef struct
{
  SwFinish finish;
  bool searched;

  /* The win behind `finish.high`: the game's own moves up to `line_start`, and then `line`. */
  int line_start;
  char *line; /* a GRefString */
} Entry;

struct SwAnalysis
{
  const SwTrack *track;
  Entry *entries;
  bool timed;
  double seconds_left;
  int skims_left; /* the failures that the skim may still have, 0 once it is over */
  bool par_searched;
  int first; /* positions between the start and this one are never searched */
  int last;  /* those after this one need no search any more */
};

static void
set_win (Entry *entry, int line_start, char *line)
{
  g_clear_pointer (&entry->line, g_ref_string_release);
  entry->line = g_ref_string_acquire (line);
  entry->line_start = line_start;
  entry->finish.high = line_start + (int) g_ref_string_length (line);
}

/* A win from one position is a win from all before it, and from those that it shares after it. */
static void
learn_win (SwAnalysis *self, int position, const char *moves)
{
  g_autoptr (GRefString) line = g_ref_string_new (moves);
  const int finish = position + (int) strlen (moves);

  for (int i = position + sw_moves_count_shared (self->track->moves + position, moves);
       i >= 0 && self->entries[i].finish.high > finish; i--)
    set_win (&self->entries[i], position, line);
}

/* No later position finishes sooner. */
static void
learn_bound (SwAnalysis *self, int position, int finish)
{
  for (int i = position; i <= self->track->length && self->entries[i].finish.low < finish; i++)
    self->entries[i].finish.low = finish;
}

bool
sw_analysis_is_pending (const SwAnalysis *self, int position)
{
  const Entry *entry = &self->entries[position];

  return !sw_finish_is_exact (entry->finish) && !entry->searched
         && (position >= self->first || (position == 0 && !self->par_searched))
         && (!self->timed || self->seconds_left >= LEAST_SECONDS);
}

static void
skip_settled (SwAnalysis *self)
{
  while (self->last >= 0 && !sw_analysis_is_pending (self, self->last))
    self->last--;
}

static SwAnalysis *
create (const SwLevel *level, const char *moves, double seconds)
{
  SwAnalysis *self = g_new0 (SwAnalysis, 1);

  self->track = sw_track_new (level, moves);
  self->entries = g_new (Entry, self->track->length + 1);
  self->timed = seconds > 0;
  self->seconds_left = seconds;
  self->last = self->track->length;
  for (int i = 0; i <= self->last; i++)
    self->entries[i] = (Entry){ .finish = { i, SW_NEVER } };

  return self;
}

/* A game that is over needs no search at its end. */
static void
learn_ending (SwAnalysis *self)
{
  const int end = self->track->length;
  SwState state;

  sw_track_seek (self->track, end, &state);

  const SwStatus status = sw_rules_status (self->track->level, &state, SW_NO_LIMIT);

  if (status == SW_STATUS_WON)
    learn_win (self, end, "");
  else if (status == SW_STATUS_SPIKED || status == SW_STATUS_STUCK)
    learn_bound (self, end, SW_NEVER);
  skip_settled (self);
}

SwAnalysis *
sw_analysis_new (const SwLevel *level, const char *moves, double seconds)
{
  SwAnalysis *self = create (level, moves, seconds);

  self->skims_left = self->timed ? SKIM_FAILURES : 0;
  learn_ending (self);
  return self;
}

static void
inherit (SwAnalysis *self, const SwAnalysis *parent, int position)
{
  for (int i = 0; i <= position; i++)
    {
      const Entry *entry = &parent->entries[i];

      learn_bound (self, i, entry->finish.low);
      self->entries[i].searched = entry->searched;
    }

  /* Equal finishes share one win, so only the last position of each stretch spells it out. */
  for (int i = 0; i <= position; i++)
    if (parent->entries[i].line != NULL
        && (i == position || parent->entries[i + 1].finish.high > parent->entries[i].finish.high))
      {
        g_autofree char *line = sw_analysis_dup_best_line (parent, i);

        learn_win (self, i, line);
      }
}

SwAnalysis *
sw_analysis_new_branch (const SwAnalysis *parent, int position, const char *moves, double seconds)
{
  g_autofree char *whole = g_strdup_printf ("%.*s%s", position, parent->track->moves, moves);
  SwAnalysis *self = create (parent->track->level, whole, seconds);

  self->first = position;
  self->par_searched = parent->par_searched;
  inherit (self, parent, sw_moves_count_shared (parent->track->moves, whole));
  learn_ending (self);
  return self;
}

SwAnalysis *
sw_analysis_copy (const SwAnalysis *self)
{
  SwAnalysis *copy = g_memdup2 (self, sizeof *self);

  sw_track_ref (copy->track);
  copy->entries = g_memdup2 (self->entries, ((gsize) self->track->length + 1) * sizeof (Entry));
  for (int i = 0; i <= copy->track->length; i++)
    if (copy->entries[i].line != NULL)
      g_ref_string_acquire (copy->entries[i].line);

  return copy;
}

void
sw_analysis_free (SwAnalysis *self)
{
  for (int i = 0; i <= self->track->length; i++)
    g_clear_pointer (&self->entries[i].line, g_ref_string_release);
  sw_track_unref (self->track);
  g_free (self->entries);
  g_free (self);
}

/* Par, the end, and then the middle of the last open stretch: one answer there may settle half of
 * it, and late positions are the quick ones. */
static int
choose_position (const SwAnalysis *self)
{
  if (sw_analysis_is_pending (self, 0))
    return 0;
  if (self->last == self->track->length || self->last == NO_POSITION)
    return self->last;

  int start = self->last;

  while (sw_analysis_is_pending (self, start - 1))
    start--;

  return (start + self->last) / 2;
}

static void
learn_solution (SwAnalysis *self, int position, const SwSolution *solution)
{
  if (solution->moves != NULL)
    learn_win (self, position, solution->moves);

  const int bound = solution->verdict == SW_VERDICT_UNSOLVABLE ? SW_NEVER
                    : solution->verdict == SW_VERDICT_OPTIMAL  ? position + solution->steps
                                                               : position + solution->lower_bound;

  learn_bound (self, position, bound);
}

static void
search (SwAnalysis *self, int position, SwSolver *solver, SwSolverLimits limits)
{
  const int known = self->entries[position].finish.high;
  const gint64 began = g_get_monotonic_time ();
  SwState state;

  limits.max_seconds = self->seconds_left * (position == 0 ? SHARE_FOR_PAR : SHARE_FOR_OTHERS);
  if (self->skims_left > 0)
    limits.max_seconds = MIN (limits.max_seconds, SKIM_SECONDS);

  /* With a win in hand, all that is left to learn is whether a shorter one exists. */
  limits.max_steps = known == SW_NEVER ? 0 : known - position - 1;
  sw_track_seek (self->track, position, &state);

  g_autoptr (SwSolution) solution = sw_solver_solve (solver, &state, &limits);

  learn_solution (self, position, solution);
  if (limits.should_stop != NULL && limits.should_stop (limits.stop_data))
    return;

  self->entries[position].searched = true;
  self->par_searched |= position == 0;
  if (self->skims_left > 0 && !sw_finish_is_exact (self->entries[position].finish))
    self->skims_left--;
  if (self->timed)
    self->seconds_left -= (double) (g_get_monotonic_time () - began) / G_USEC_PER_SEC;
}

bool
sw_analysis_advance (SwAnalysis *self, SwSolver *solver, const SwSolverLimits *limits)
{
  const int position = choose_position (self);
  const bool skimming = self->skims_left > 0;

  if (position != NO_POSITION)
    search (self, position, solver, limits != NULL ? *limits : (SwSolverLimits){ 0 });
  skip_settled (self);
  if (skimming && (self->skims_left == 0 || sw_analysis_is_done (self)))
    sw_analysis_reopen (self, MAX (self->seconds_left, G_MINDOUBLE));

  return !sw_analysis_is_done (self);
}

void
sw_analysis_complete (SwAnalysis *self, SwSolver *solver, const SwSolverLimits *limits)
{
  while (sw_analysis_advance (self, solver, limits))
    if (limits != NULL && limits->should_stop != NULL && limits->should_stop (limits->stop_data))
      return;
}

void
sw_analysis_reopen (SwAnalysis *self, double seconds)
{
  self->timed = seconds > 0;
  self->seconds_left = seconds;
  self->skims_left = 0;
  self->last = self->track->length;
  for (int i = 0; i <= self->last; i++)
    self->entries[i].searched = false;
  skip_settled (self);
}

bool
sw_analysis_is_done (const SwAnalysis *self)
{
  return self->last == NO_POSITION;
}

const SwTrack *
sw_analysis_get_track (const SwAnalysis *self)
{
  return self->track;
}

SwFinish
sw_analysis_get_finish (const SwAnalysis *self, int position)
{
  g_assert (position >= 0 && position <= self->track->length);

  return self->entries[position].finish;
}

SwPar
sw_analysis_get_par (const SwAnalysis *self)
{
  const SwFinish finish = self->entries[0].finish;

  if (finish.low == SW_NEVER)
    return (SwPar){ SW_PAR_UNSOLVABLE, 0 };
  if (sw_finish_is_exact (finish))
    return (SwPar){ SW_PAR_PROVED, finish.high };
  if (sw_analysis_is_pending (self, 0) && !self->par_searched)
    return (SwPar){ SW_PAR_PENDING, 0 };
  if (finish.high != SW_NEVER)
    return (SwPar){ SW_PAR_BEST_KNOWN, finish.high };

  return (SwPar){ SW_PAR_UNKNOWN, 0 };
}

char *
sw_analysis_dup_best_line (const SwAnalysis *self, int position)
{
  const Entry *entry = &self->entries[position];

  if (entry->line == NULL)
    return NULL;
  if (position >= entry->line_start)
    return g_strdup (entry->line + (position - entry->line_start));

  return g_strdup_printf ("%.*s%s", entry->line_start - position, self->track->moves + position,
                          entry->line);
}
