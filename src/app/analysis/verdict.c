#include "app/analysis/verdict.h"

#include "model/narration.h"
#include "solver/analysis/words.h"

#include <glib/gi18n.h>

void
sw_move_verdict_clear (SwMoveVerdict *verdict)
{
  g_free (verdict->title);
  g_free (verdict->text);
}

/* What a move that adds steps comes to, if anything. It loses only because of the limit. */
static char *
describe_price (SwReview *review)
{
  const int cursor = sw_review_get_cursor (review);
  const int limit = sw_review_get_fair_limit (review);
  const int *star_lost_at = sw_review_get_summary (review)->star_lost_at;
  const SwJudgement judgement = sw_advice_judge (review, sw_review_get_line (review), cursor);

  if (judgement.cost > 0 && judgement.grade == SW_GRADE_LOSING)
    return g_strdup_printf (ngettext ("No win fits in %d step any more.",
                                      "No win fits in %d steps any more.", (gulong) limit),
                            limit);
  if (judgement.cost == 0 || sw_review_is_on_side_line (review))
    return NULL;
  if (star_lost_at[2] == cursor)
    return g_strdup (_ ("Only one star is still within reach."));

  return star_lost_at[3] == cursor ? g_strdup (_ ("That costs the third star.")) : NULL;
}

static char *
explain (SwReview *review, const SwReason *reason)
{
  g_autofree char *why = sw_reason_describe (reason, sw_review_get_replay (review)->level);
  g_autofree char *price = describe_price (review);

  return sw_narrate_both (why, price);
}

static SwOffer
offer_next (SwReview *review)
{
  if (sw_review_find_mistake (review, 1) > 0)
    return (SwOffer){ _ ("Next Mistake"), "analysis.next" };

  return (SwOffer){ 0 };
}

static SwMoveVerdict
judge_retry (SwReview *review, const SwReason *reason, int move)
{
  const SwOffer reveal = { _ ("Show the Answer"), "analysis.reveal" };
  const SwOffer again = { _ ("Try Again"), "analysis.retry" };
  const SwGrade grade = sw_advice_get_grade (review);

  if (sw_review_get_cursor (review) < move)
    return (SwMoveVerdict){ SW_GRADE_NONE,
                            g_strdup_printf (_ ("Move %d: find a better one"), move),
                            g_strdup (_ ("Steer with the keys, or click a cell beside the head.")),
                            { { 0 }, reveal } };
  if (grade == SW_GRADE_BEST)
    return (SwMoveVerdict){ grade,
                            g_strdup (_ ("That is a best move")),
                            g_strdup (_ ("No other move finishes sooner.")),
                            { { _ ("Practice From Here"), "analysis.practice" },
                              offer_next (review) } };
  if (grade == SW_GRADE_PENDING)
    return (SwMoveVerdict){ grade, g_strdup (sw_grade_get_name (grade)) };
  if (!sw_grade_is_mistake (grade))
    return (
        SwMoveVerdict){ grade, g_strdup (_ ("The solver gave up on that move")), NULL, { again } };

  return (SwMoveVerdict){ grade,
                          g_strdup (sw_review_is_on_side_line (review)
                                        ? _ ("That is not a best move")
                                        : _ ("That is the move of the game")),
                          explain (review, reason),
                          { again, reveal } };
}

static char *
describe_outlook (SwReview *review)
{
  const int cursor = sw_review_get_cursor (review);
  const SwAnalysis *analysis = sw_review_get_analysis (review, sw_review_get_line (review), cursor);
  const SwFinish finish = sw_analysis_get_finish (analysis, cursor);
  const int limit = sw_review_get_fair_limit (review);

  if (!sw_finish_is_exact (finish))
    return NULL;
  if (finish.low == SW_NEVER)
    return g_strdup (_ ("No win is possible from here."));
  if (finish.low == cursor)
    return g_strdup (sw_review_is_on_side_line (review)
                         ? _ ("This line wins. Side lines set no record.")
                         : _ ("This wins the level."));

  if (limit != SW_NO_LIMIT && finish.low > limit)
    return g_strdup_printf (_ ("The best win from here ends at step %d, past the limit of %d."),
                            finish.low, limit);

  return g_strdup_printf (_ ("The best win from here ends at step %d."), finish.low);
}

static char *
name_move (SwReview *review, SwGrade grade)
{
  const int move = sw_review_get_cursor (review);

  switch (grade)
    {
    case SW_GRADE_BEST:
      return g_strdup_printf (_ ("Move %d is a best move"), move);
    case SW_GRADE_DETOUR:
      return g_strdup_printf (_ ("Move %d is a detour"), move);
    case SW_GRADE_LOSING:
      return g_strdup_printf (_ ("Move %d loses the game"), move);
    case SW_GRADE_UNKNOWN:
      return g_strdup_printf (_ ("The solver gave up on move %d"), move);
    case SW_GRADE_PENDING:
      return g_strdup_printf (_ ("Thinking about move %d…"), move);
    default:
      return g_strdup_printf (_ ("Move %d: the game is already lost"), move);
    }
}

static SwMoveVerdict
judge_mistake (SwReview *review, const SwReason *reason, bool suggesting)
{
  const SwGrade grade = sw_advice_get_grade (review);
  g_autofree char *suggestion = sw_advice_dup_suggestion (review);
  SwMoveVerdict verdict = { grade, name_move (review, grade), explain (review, reason) };

  if (sw_review_is_on_side_line (review))
    verdict.offers[1] = (SwOffer){ _ ("Back to the Game"), "analysis.return" };
  else if (sw_review_get_summary (review)->par.kind != SW_PAR_UNSOLVABLE)
    verdict.offers[0] = (SwOffer){ _ ("Retry This Mistake"), "analysis.retry" };

  if (suggestion != NULL && !suggesting)
    verdict.offers[1] = (SwOffer){ _ ("Better Line"), "analysis.suggest" };
  else if (verdict.offers[1].label == NULL)
    verdict.offers[1] = offer_next (review);

  return verdict;
}

static SwMoveVerdict
judge_other (SwReview *review)
{
  const SwGrade grade = sw_advice_get_grade (review);
  const SwSummary *summary = sw_review_get_summary (review);
  SwMoveVerdict verdict = { grade };

  verdict.title =
      sw_review_get_cursor (review) == 0 ? g_strdup (_ ("The start")) : name_move (review, grade);
  verdict.text = describe_outlook (review);

  if (sw_review_is_on_side_line (review))
    verdict.offers[1] = (SwOffer){ _ ("Back to the Game"), "analysis.return" };
  else if (grade == SW_GRADE_UNKNOWN)
    verdict.offers[1] = (SwOffer){ _ ("Think Longer"), "analysis.think" };
  else if (grade == SW_GRADE_NONE && summary->counts[SW_GRADE_LOSING] > 0
           && sw_review_get_cursor (review) > 0)
    verdict.offers[1] = (SwOffer){ _ ("Go to the Losing Move"), "analysis.previous" };
  else
    verdict.offers[1] = offer_next (review);

  return verdict;
}

static bool
ends_faultless_game (SwReview *review)
{
  const int cursor = sw_review_get_cursor (review);
  const SwSummary *summary = sw_review_get_summary (review);

  return summary->status == SW_STATUS_WON && !sw_review_is_on_side_line (review)
         && sw_review_get_state (review)->apples == 0 && summary->counts[SW_GRADE_BEST] == cursor;
}

SwMoveVerdict
sw_move_verdict_make (SwReview *review, const SwReason *reason, bool suggesting)
{
  const int cursor = sw_review_get_cursor (review);

  if (sw_review_get_retry (review) > 0)
    return judge_retry (review, reason, sw_review_get_retry (review));
  if (cursor > sw_advice_get_horizon (review, sw_review_get_line (review)))
    return (SwMoveVerdict){
      SW_GRADE_NONE,
      g_strdup_printf (_ ("Move %d is not graded"), cursor),
      g_strdup (_ ("Until you have won this level, side lines are graded only at a mistake.")),
      { { 0 }, { _ ("Back to the Game"), "analysis.return" } }
    };
  if (ends_faultless_game (review))
    return (SwMoveVerdict){ SW_GRADE_BEST, g_strdup (_ ("A perfect game")),
                            g_strdup (_ ("Every move was a best move.")) };

  return sw_grade_is_mistake (sw_advice_get_grade (review))
             ? judge_mistake (review, reason, suggesting)
             : judge_other (review);
}
