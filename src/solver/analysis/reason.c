#include "solver/analysis/reason.h"

#include "solver/analysis/approach.h"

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

/* For a snake that can no longer get to some apples. */
static SwReason
explain_trap (const Mistake *mistake, const SwProspects *prospects)
{
  const SwAppleSet lost = mistake->after.apples & ~prospects->reachable;
  const SwAppleSet taken = mistake->before.apples & ~lost;
  const SwRegion *trap = &prospects->region;

  if (prospects->doomed && sw_apple_set_count (taken) == 1)
    return (SwReason){ SW_REASON_LAST_MEAL, taken, .trap = *trap };
  if (prospects->doomed && prospects->steps_left <= SHORT_WAY)
    return (SwReason){ SW_REASON_NO_ROOM, .trap = *trap };
  if (prospects->doomed && sw_apple_set_count (lost) > 1)
    return (SwReason){ SW_REASON_DEAD_END, .steps = prospects->steps_left, .trap = *trap };

  return (SwReason){ SW_REASON_SHUTS_OFF, lost, .trap = *trap };
}

static bool
eats_too_soon (const Mistake *mistake)
{
  return mistake->after.apples != mistake->before.apples
         && sw_analysis_get_finish (mistake->analysis, mistake->before.steps).high != SW_NEVER
         && find_next_meal (mistake, &mistake->before).cell != mistake->after.snake[0];
}

static SwReason
explain_no_win (const Mistake *mistake)
{
  if (mistake->level->tiles[mistake->after.snake[0]] == SW_TILE_SPIKE)
    return (SwReason){ SW_REASON_SPIKE };

  const SwProspects prospects = sw_prospects_survey (mistake->level, &mistake->after);

  if (prospects.complete && prospects.reachable != mistake->after.apples)
    return explain_trap (mistake, &prospects);
  if (prospects.complete && prospects.rivals != 0)
    return (SwReason){ SW_REASON_RIVALS, prospects.rivals };

  return (SwReason){ eats_too_soon (mistake) ? SW_REASON_TOO_SOON : SW_REASON_TANGLE };
}

/* Whether the move would bring a snake with no body nearer to one of those sides of the apple. */
static bool
nears (const Mistake *mistake, SwCell apple, guint sides)
{
  return sw_approach_measure (mistake->level, &mistake->after, apple, sides)
         < sw_approach_measure (mistake->level, &mistake->before, apple, sides);
}

/* Compares the way to the next apple on the best lines with and without the move. The body gets the
 * blame only where a snake without one would have lost nothing. */
static SwReasonKind
classify_detour (const Mistake *mistake, Meal taken, int cost)
{
  const Meal wanted = find_next_meal (mistake, &mistake->before);
  const int delay = taken.steps - wanted.steps;

  if (taken.cell != wanted.cell)
    return nears (mistake, taken.cell, SW_ANY_SIDE) ? SW_REASON_WRONG_APPLE : SW_REASON_LONG_WAY;

  /* The side matters only where steps are lost after the apple. */
  if (taken.facing != wanted.facing && cost > delay
      && (delay <= 0 || nears (mistake, taken.cell, SW_ANY_SIDE)))
    return SW_REASON_WRONG_SIDE;
  if (delay <= 0 || nears (mistake, taken.cell, 1U << wanted.facing))
    return SW_REASON_OWN_WAY;

  return SW_REASON_LONG_WAY;
}

SwReason
sw_analysis_explain (const SwAnalysis *self, int move, int limit)
{
  const SwJudgement judgement = sw_analysis_judge (self, move, limit);
  const SwTrack *track = sw_analysis_get_track (self);
  Mistake mistake = { self, track->level };

  if (!sw_grade_is_mistake (judgement.grade))
    return (SwReason){ SW_REASON_NONE };
  if (sw_analysis_get_finish (self, move - 1).low == SW_NEVER)
    return (SwReason){ SW_REASON_UNSOLVABLE };

  sw_track_seek (track, move - 1, &mistake.before);
  sw_track_seek (track, move, &mistake.after);
  if (sw_analysis_get_finish (self, move).low == SW_NEVER)
    return explain_no_win (&mistake);
  if (judgement.cost == 0)
    return (SwReason){ SW_REASON_TOO_SLOW };

  const Meal taken = find_next_meal (&mistake, &mistake.after);

  return (SwReason){ classify_detour (&mistake, taken, judgement.cost),
                     SW_APPLE_BIT (sw_level_find_apple (track->level, taken.cell)),
                     judgement.cost };
}
