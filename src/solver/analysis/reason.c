#include "solver/analysis/reason.h"

#include "solver/analysis/prospects.h"

/* A snake that stops within this many steps is plainly out of room. */
#define SHORT_WAY 3

/* The first apple that a line eats. */
typedef struct
{
  SwCell cell;
  int steps;
  SwDirection facing;
} Meal;

/* A move and the positions on either side of it. */
typedef struct
{
  const SwAnalysis *analysis;
  const SwLevel *level;
  SwState before;
  SwState after;
} Mistake;

/* The first apple from the mistake on, along the best line from one of its two positions. */
static Meal
find_next_meal (const Mistake *mistake, const SwState *from)
{
  g_autofree char *line = sw_analysis_dup_best_line (mistake->analysis, from->steps);
  SwState state = *from;

  for (const char *move = line; state.apples == mistake->before.apples; move++)
    sw_rules_step (mistake->level, &state, sw_direction_of_move (*move), &state);

  return (Meal){ state.snake[0], state.steps, state.facing };
}

static SwCell
first_apple (const SwLevel *level, SwAppleSet apples)
{
  return level->apples[__builtin_ctzll (apples)];
}

/* Of the apples that are out of reach, the one that the best line went for if it is among them. */
static SwCell
choose_lost_apple (const Mistake *mistake, SwAppleSet lost)
{
  if (sw_analysis_get_finish (mistake->analysis, mistake->before.steps).high == SW_NEVER)
    return first_apple (mistake->level, lost);

  const SwCell wanted = find_next_meal (mistake, &mistake->before).cell;

  if ((lost & SW_APPLE_BIT (sw_level_find_apple (mistake->level, wanted))) != 0)
    return wanted;

  return first_apple (mistake->level, lost);
}

static SwReason
explain_no_win (const Mistake *mistake)
{
  const SwLevel *level = mistake->level;
  const SwCell head = mistake->after.snake[0];

  if (level->tiles[head] == SW_TILE_SPIKE)
    return (SwReason){ SW_REASON_SPIKE, head };

  const SwProspects prospects = sw_prospects_survey (level, &mistake->after);
  const SwAppleSet lost = mistake->after.apples & ~prospects.reachable;
  const SwAppleSet taken = mistake->before.apples & ~lost;

  if (!prospects.complete || lost == 0)
    return (SwReason){ SW_REASON_TANGLE, SW_NO_CELL };
  if (prospects.doomed && sw_apple_set_count (taken) == 1)
    return (SwReason){ SW_REASON_DEAD_END, first_apple (level, taken) };
  if (prospects.doomed && prospects.steps_left <= SHORT_WAY)
    return (SwReason){ SW_REASON_NO_ROOM, SW_NO_CELL };

  return (SwReason){ SW_REASON_SHUTS_OFF, choose_lost_apple (mistake, lost) };
}

/* Compares the way to the next apple on the best lines with and without the move. */
static SwReasonKind
classify_detour (const Mistake *mistake, Meal taken)
{
  const Meal wanted = find_next_meal (mistake, &mistake->before);
  const int distance = sw_prospects_distance (mistake->level, &mistake->before, taken.cell);
  const bool nears = sw_prospects_distance (mistake->level, &mistake->after, taken.cell) < distance;

  if (taken.cell != wanted.cell)
    return nears ? SW_REASON_WRONG_APPLE : SW_REASON_LONG_WAY;
  if (!nears && taken.steps > wanted.steps)
    return SW_REASON_LONG_WAY;
  if (taken.steps <= wanted.steps && taken.facing != wanted.facing)
    return SW_REASON_WRONG_SIDE;

  return SW_REASON_OWN_WAY;
}

SwReason
sw_analysis_explain (const SwAnalysis *self, int move, int limit)
{
  const SwJudgement judgement = sw_analysis_judge (self, move, limit);
  const SwTrack *track = sw_analysis_get_track (self);
  Mistake mistake = { self, track->level };

  if (!sw_grade_is_mistake (judgement.grade))
    return (SwReason){ SW_REASON_NONE, SW_NO_CELL };
  if (sw_analysis_get_finish (self, move - 1).low == SW_NEVER)
    return (SwReason){ SW_REASON_UNSOLVABLE, SW_NO_CELL };

  sw_track_seek (track, move - 1, &mistake.before);
  sw_track_seek (track, move, &mistake.after);
  if (sw_analysis_get_finish (self, move).low == SW_NEVER)
    return explain_no_win (&mistake);
  if (judgement.cost == 0)
    return (SwReason){ SW_REASON_TOO_SLOW, SW_NO_CELL };

  const Meal taken = find_next_meal (&mistake, &mistake.after);

  return (SwReason){ classify_detour (&mistake, taken), taken.cell, judgement.cost };
}
