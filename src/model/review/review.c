#include "model/review/review.h"

#include "model/review/side-lines.h"

#include <string.h>

#define GAME_SECONDS 20.0
#define LONGER_SECONDS 120.0

struct _SwReview
{
  GObject parent_instance;

  const SwReplay *replay;
  bool level_won;
  SwLine *game;
  SwSummary summary;
  SwSideLines *side_lines;

  SwLine *line;
  SwState state; /* its `steps` is the cursor */
  bool landed;   /* the cursor has left the place where it waits for the analysis */
  int retry;
};

G_DEFINE_FINAL_TYPE (SwReview, sw_review, G_TYPE_OBJECT)

static guint changed_signal;
static guint refused_signal;

static void
sw_review_finalize (GObject *object)
{
  SwReview *self = SW_REVIEW (object);

  g_object_unref (self->line);
  sw_side_lines_free (self->side_lines);
  g_object_unref (self->game);
  sw_replay_unref (self->replay);

  G_OBJECT_CLASS (sw_review_parent_class)->finalize (object);
}

static void
sw_review_class_init (SwReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_review_finalize;
  changed_signal = g_signal_new ("changed", SW_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_INT);
  refused_signal = g_signal_new ("refused", SW_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
}

static void
sw_review_init (SwReview *self)
{
}

static void
go_to (SwReview *self, SwLine *line, int position, SwReviewChange change)
{
  if (g_set_object (&self->line, line))
    change = SW_REVIEW_TURNED;
  if (position < self->retry - 1 || position > self->retry
      || sw_line_get_fork (line) < self->retry - 1)
    self->retry = 0;

  self->landed = true;
  sw_track_seek (sw_line_get_track (line), position, &self->state);
  g_signal_emit (self, changed_signal, 0, change);
}

void
sw_review_seek (SwReview *self, SwLine *line, int position)
{
  /* A retry asks afresh, so its answer is not left waiting for a step forward. */
  if (position == self->retry - 1 && position <= sw_line_get_fork (line))
    line = self->game;

  go_to (self, line, CLAMP (position, 0, sw_line_get_track (line)->length), SW_REVIEW_MOVED);
}

static void
land (SwReview *self)
{
  const SwAnalysis *analysis = sw_line_get_analysis (self->game);
  const int length = sw_line_get_track (self->game)->length;
  const int limit = self->summary.limit;
  int move = 0;

  if (self->summary.counts[SW_GRADE_LOSING] > 0)
    move = sw_analysis_find_mistake (analysis, length + 1, -1, limit);
  else if (sw_analysis_is_done (analysis))
    move = sw_analysis_find_mistake (analysis, 0, 1, limit);

  if (move > 0)
    sw_review_seek (self, self->game, move);
}

static void
on_learnt (SwReview *self, SwLine *line)
{
  if (line == self->game)
    {
      self->summary = sw_analysis_summarize (sw_line_get_analysis (line), self->replay->help);
      sw_side_lines_catch_up (self->side_lines);
    }

  g_signal_emit (self, changed_signal, 0, SW_REVIEW_LEARNT);
  if (!self->landed)
    land (self);
}

static SwLine *
watch_line (SwReview *self, SwLine *line)
{
  g_signal_connect_object (line, "learnt", G_CALLBACK (on_learnt), self, G_CONNECT_SWAPPED);
  return line;
}

SwReview *
sw_review_new (const SwReplay *replay, bool level_won)
{
  SwReview *self = g_object_new (SW_TYPE_REVIEW, NULL);
  g_autoptr (SwAnalyst) analyst = sw_analyst_new (replay->level);
  SwAnalysis *analysis = sw_analysis_new (replay->level, replay->moves, GAME_SECONDS);

  self->replay = sw_replay_ref (replay);
  self->level_won = level_won;
  self->summary = sw_analysis_summarize (analysis, replay->help);
  self->game = watch_line (self, sw_line_new (analyst, analysis, (int) strlen (replay->moves)));
  self->side_lines = sw_side_lines_new (self->game);
  self->line = g_object_ref (self->game);
  sw_replay_seek (replay, -1, &self->state);
  return self;
}

const SwReplay *
sw_review_get_replay (SwReview *self)
{
  return self->replay;
}

const SwSummary *
sw_review_get_summary (SwReview *self)
{
  return &self->summary;
}

SwLine *
sw_review_get_game (SwReview *self)
{
  return self->game;
}

bool
sw_review_is_unlocked (SwReview *self)
{
  return self->level_won || self->summary.status == SW_STATUS_WON;
}

GListModel *
sw_review_get_side_lines (SwReview *self)
{
  return sw_side_lines_get_model (self->side_lines);
}

SwAnalyst *
sw_review_get_quick_analyst (SwReview *self)
{
  return sw_side_lines_get_analyst (self->side_lines);
}

SwLine *
sw_review_get_line (SwReview *self)
{
  return self->line;
}

int
sw_review_get_cursor (SwReview *self)
{
  return self->state.steps;
}

const SwState *
sw_review_get_state (SwReview *self)
{
  return &self->state;
}

bool
sw_review_is_on_side_line (SwReview *self)
{
  return self->state.steps > sw_line_get_fork (self->line);
}

const SwAnalysis *
sw_review_get_analysis (SwReview *self, SwLine *line, int position)
{
  return sw_line_get_analysis (position > sw_line_get_fork (line) ? line : self->game);
}

int
sw_review_get_fair_limit (SwReview *self)
{
  return sw_limit_made_fair (self->summary.limit, self->summary.par);
}

SwStatus
sw_review_get_status (SwReview *self)
{
  return sw_rules_status (self->replay->level, &self->state, sw_review_get_fair_limit (self));
}

/* Goes to `cursor` on the line that makes `moves` from `position` on the present one. */
static void
follow (SwReview *self, int position, const char *moves, int cursor)
{
  const SwTrack *track = sw_line_get_track (self->line);
  g_autofree char *whole = g_strdup_printf ("%.*s%s", position, track->moves, moves);
  SwLine *known = sw_side_lines_find (self->side_lines, self->line, whole);
  SwLine *line = known != NULL ? known : sw_side_lines_add (self->side_lines, self->line, whole);

  if (known == NULL && line != self->line)
    watch_line (self, line);
  go_to (self, line, cursor, known != NULL ? SW_REVIEW_MOVED : SW_REVIEW_TURNED);
}

void
sw_review_move (SwReview *self, SwDirection move)
{
  const char letter[] = { sw_direction_to_letter (move), '\0' };
  SwState next;

  if (sw_review_get_status (self) != SW_STATUS_PLAYING)
    return;

  const SwOutcome outcome = sw_rules_step (self->replay->level, &self->state, move, &next);

  if (sw_outcome_is_step (outcome))
    follow (self, self->state.steps, letter, next.steps);
  else
    g_signal_emit (self, refused_signal, 0, move, outcome);
}

void
sw_review_add_line (SwReview *self, int position, const char *moves)
{
  self->retry = 0;
  follow (self, position, moves, position);
}

void
sw_review_remove_line (SwReview *self, SwLine *line)
{
  SwLine *next = line == self->line ? self->game : self->line;
  const int position =
      line == self->line ? MIN (self->state.steps, sw_line_get_fork (line)) : self->state.steps;

  sw_side_lines_remove (self->side_lines, line);
  go_to (self, next, position, SW_REVIEW_MOVED);
}

int
sw_review_find_mistake (SwReview *self, int direction)
{
  /* A side line stands in for the game's move after the fork. */
  const int from = MIN (self->state.steps, sw_line_get_fork (self->line) + 1);
  const int length = sw_line_get_track (self->game)->length;

  return sw_analysis_find_mistake (sw_line_get_analysis (self->game),
                                   MIN (self->retry > 0 ? self->retry : from, length + 1),
                                   direction, self->summary.limit);
}

int
sw_review_get_mistake (SwReview *self)
{
  const int cursor = self->state.steps;

  if (sw_review_is_on_side_line (self))
    return 0;

  const int move = sw_analysis_find_mistake (sw_line_get_analysis (self->game), MAX (cursor - 1, 0),
                                             1, self->summary.limit);

  return move <= cursor + 1 ? move : 0;
}

void
sw_review_begin_retry (SwReview *self, int move)
{
  self->retry = move;
  go_to (self, self->game, move - 1, SW_REVIEW_MOVED);
}

void
sw_review_end_retry (SwReview *self)
{
  self->retry = 0;
  g_signal_emit (self, changed_signal, 0, SW_REVIEW_MOVED);
}

int
sw_review_get_retry (SwReview *self)
{
  return self->retry;
}

void
sw_review_think_longer (SwReview *self)
{
  SwAnalysis *analysis = sw_analysis_copy (sw_line_get_analysis (self->game));

  sw_analysis_reopen (analysis, LONGER_SECONDS);
  sw_line_replace_analysis (self->game, analysis);
  on_learnt (self, self->game);
}
