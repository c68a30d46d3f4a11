#include "solver/analysis/grades.h"

int
sw_analysis_get_limit (const SwAnalysis *self)
{
  const SwTrack *track = sw_analysis_get_track (self);
  const int limit = sw_limit_for_level (track->level, sw_analysis_get_par (self));

  return track->length <= limit ? limit : track->level->max_steps;
}

/* False while the limit may yet prove to be under par, when grades would use another. */
static bool
find_fair_limit (const SwAnalysis *self, int limit, int *fair)
{
  const SwFinish start = sw_analysis_get_finish (self, 0);
  const SwPar par = sw_analysis_get_par (self);

  *fair = limit == SW_NO_LIMIT ? SW_MAX_STEPS : sw_limit_made_fair (limit, par);

  if (limit == SW_NO_LIMIT)
    return par.kind != SW_PAR_PENDING;

  return sw_finish_is_exact (start) || start.high <= limit;
}

static SwGrade
prove_grade (const SwAnalysis *self, int move, int limit)
{
  const SwFinish before = sw_analysis_get_finish (self, move - 1);
  const SwFinish after = sw_analysis_get_finish (self, move);
  int fair;

  /* With no win at all, the limit makes no difference. */
  if (move > 1 && before.low == SW_NEVER)
    return SW_GRADE_NONE;
  if (!find_fair_limit (self, limit, &fair))
    return SW_GRADE_UNKNOWN;
  if (move > 1 && before.low > fair)
    return SW_GRADE_NONE;
  if (after.low > fair && (move == 1 || before.high <= fair))
    return SW_GRADE_LOSING;
  if (!sw_finish_is_exact (before) || !sw_finish_is_exact (after))
    return SW_GRADE_UNKNOWN;

  return after.low == before.low ? SW_GRADE_BEST : SW_GRADE_DETOUR;
}

SwJudgement
sw_analysis_judge (const SwAnalysis *self, int move, int limit)
{
  const SwFinish before = sw_analysis_get_finish (self, move - 1);
  const SwFinish after = sw_analysis_get_finish (self, move);
  SwJudgement judgement = { prove_grade (self, move, limit) };

  if (judgement.grade == SW_GRADE_UNKNOWN && !sw_analysis_is_done (self))
    judgement.grade = SW_GRADE_PENDING;
  if (sw_grade_is_mistake (judgement.grade) && sw_finish_is_exact (before)
      && sw_finish_is_exact (after) && after.low != SW_NEVER)
    judgement.cost = after.low - before.low;

  return judgement;
}

int
sw_analysis_find_mistake (const SwAnalysis *self, int move, int direction, int limit)
{
  const int length = sw_analysis_get_track (self)->length;

  for (int i = move + direction; i >= 1 && i <= length; i += direction)
    if (sw_grade_is_mistake (sw_analysis_judge (self, i, limit).grade))
      return i;

  return 0;
}

int
sw_analysis_get_threshold (const SwAnalysis *self, int stars, int limit)
{
  const SwPar par = sw_analysis_get_par (self);
  const int steps = sw_stars_threshold (par, sw_limit_made_fair (limit, par), stars);

  return steps == SW_MAX_STEPS && limit == SW_NO_LIMIT ? 0 : steps;
}

/* The move that took the finish above `steps`, where the bounds prove which it was. */
static int
find_crossing (const SwAnalysis *self, int steps)
{
  for (int move = 1; move <= sw_analysis_get_track (self)->length; move++)
    if (sw_analysis_get_finish (self, move).low > steps)
      return sw_analysis_get_finish (self, move - 1).high <= steps ? move : 0;

  return 0;
}

static void
count_grades (const SwAnalysis *self, SwSummary *summary)
{
  for (int move = 1; move <= sw_analysis_get_track (self)->length; move++)
    {
      const SwJudgement judgement = sw_analysis_judge (self, move, summary->limit);

      summary->counts[judgement.grade]++;
      summary->wasted += judgement.cost;
    }

  const int best = summary->counts[SW_GRADE_BEST];
  const int graded = best + summary->counts[SW_GRADE_DETOUR] + summary->counts[SW_GRADE_LOSING];

  /* Rounded down, so that only a faultless game shows 100. */
  summary->accuracy = graded > 0 ? 100 * best / graded : -1;
}

SwSummary
sw_analysis_summarize (const SwAnalysis *self, SwHelp help)
{
  const SwTrack *track = sw_analysis_get_track (self);
  SwSummary summary = { .par = sw_analysis_get_par (self), .limit = sw_analysis_get_limit (self) };
  SwState end;

  sw_track_seek (track, track->length, &end);
  summary.status = sw_rules_status (track->level, &end, summary.limit);
  if (summary.status == SW_STATUS_WON)
    summary.stars = sw_stars_award (summary.par, summary.limit, track->length, help);

  count_grades (self, &summary);
  for (int stars = 1; stars <= SW_MAX_STARS; stars++)
    {
      const int steps = sw_analysis_get_threshold (self, stars, summary.limit);

      summary.star_lost_at[stars] = steps > 0 ? find_crossing (self, steps) : 0;
    }

  return summary;
}
