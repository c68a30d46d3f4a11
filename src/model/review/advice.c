#include "model/review/advice.h"

#include "solver/hint.h"

#include <string.h>

/* How many moves on from `position` of the game may be given away before the level is won. */
static int
get_reach (SwReview *review, int position)
{
  const SwAnalysis *game = sw_line_get_analysis (sw_review_get_game (review));
  const int limit = sw_review_get_summary (review)->limit;

  if (position >= sw_analysis_get_track (game)->length
      || !sw_grade_is_mistake (sw_analysis_judge (game, position + 1, limit).grade))
    return 0;

  return sw_hint_length (sw_analysis_get_finish (game, position).low - position);
}

int
sw_advice_get_horizon (SwReview *review, SwLine *line)
{
  const int length = sw_line_get_track (line)->length;
  const int fork = sw_line_get_fork (line);

  return sw_review_is_unlocked (review) ? length : MIN (length, fork + get_reach (review, fork));
}

SwJudgement
sw_advice_judge (SwReview *review, SwLine *line, int move)
{
  const SwSummary *summary = sw_review_get_summary (review);

  if (move < 1 || move > sw_advice_get_horizon (review, line))
    return (SwJudgement){ SW_GRADE_NONE };

  /* The limit may yet change. */
  if (summary->par.kind == SW_PAR_PENDING)
    return (SwJudgement){ SW_GRADE_PENDING };

  return sw_analysis_judge (sw_review_get_analysis (review, line, move), move, summary->limit);
}

SwGrade
sw_advice_get_grade (SwReview *review)
{
  return sw_advice_judge (review, sw_review_get_line (review), sw_review_get_cursor (review)).grade;
}

static bool
follows_mistake (SwReview *review)
{
  return sw_grade_is_mistake (sw_advice_get_grade (review));
}

static bool
may_tell_all (SwReview *review)
{
  return sw_review_is_unlocked (review) && sw_review_get_retry (review) == 0;
}

/* These reasons hold the apple that a best line eats next, which may be far past a hint. Only the
 * words for the wrong side speak of it. */
static bool
may_point_at_apples (SwReview *review, SwReasonKind kind)
{
  if (kind == SW_REASON_WRONG_SIDE)
    return may_tell_all (review);

  return kind != SW_REASON_LONG_WAY && kind != SW_REASON_OWN_WAY;
}

SwReason
sw_advice_explain (SwReview *review)
{
  const int cursor = sw_review_get_cursor (review);

  if (!follows_mistake (review))
    return (SwReason){ SW_REASON_NONE };

  SwReason reason =
      sw_analysis_explain (sw_review_get_analysis (review, sw_review_get_line (review), cursor),
                           cursor, sw_review_get_summary (review)->limit);

  if (!may_point_at_apples (review, reason.kind))
    reason.apples = 0;

  return reason;
}

static bool
may_advise_at (SwReview *review, int position)
{
  return sw_review_get_retry (review) == 0
         && (sw_review_is_unlocked (review)
             || (position <= sw_line_get_fork (sw_review_get_line (review))
                 && get_reach (review, position) > 0));
}

bool
sw_advice_allows_costs (SwReview *review)
{
  return sw_review_get_summary (review)->par.kind != SW_PAR_PENDING
         && sw_review_get_status (review) == SW_STATUS_PLAYING
         && may_advise_at (review, sw_review_get_cursor (review));
}

int
sw_advice_get_origin (SwReview *review)
{
  return sw_review_get_cursor (review) - follows_mistake (review);
}

/* A win that is not proved to be a shortest one would be a guess. */
static char *
dup_proved_line (SwReview *review, int position)
{
  const SwAnalysis *analysis =
      sw_review_get_analysis (review, sw_review_get_line (review), position);
  const SwFinish finish = sw_analysis_get_finish (analysis, position);

  if (!sw_finish_is_exact (finish) || finish.high == position || finish.high > SW_MAX_STEPS)
    return NULL;

  return sw_analysis_dup_best_line (analysis, position);
}

char *
sw_advice_dup_suggestion (SwReview *review)
{
  const int origin = sw_advice_get_origin (review);
  g_autofree char *line = may_advise_at (review, origin) ? dup_proved_line (review, origin) : NULL;

  if (line == NULL)
    return NULL;

  return g_strndup (line, (gsize) (sw_review_is_unlocked (review) ? SW_SUGGESTED_STEPS
                                                                  : get_reach (review, origin)));
}

char *
sw_advice_dup_solution (SwReview *review, int position)
{
  const int limit = sw_review_get_fair_limit (review);
  g_autofree char *line = may_tell_all (review) ? dup_proved_line (review, position) : NULL;

  if (line != NULL && limit != SW_NO_LIMIT && position + (int) strlen (line) > limit)
    return NULL;

  return g_steal_pointer (&line);
}
