/* Par, the step limit that follows from it, and the one function that awards stars. */
#pragma once

#include "core/level.h"

#define SW_MAX_STARS 3
#define SW_TWO_STAR_SLACK 2
#define SW_DEFAULT_SLACK 4

/* More help than this caps an attempt at two stars. */
#define SW_FREE_UNDOS 3
#define SW_FREE_HINTS 1

typedef enum
{
  SW_PAR_PENDING, /* the solver has not answered yet */
  SW_PAR_PROVED,
  SW_PAR_BEST_KNOWN, /* the solver gave up, and `steps` is the shortest win anyone has found */
  SW_PAR_UNKNOWN,    /* the solver gave up with no win */
  SW_PAR_UNSOLVABLE,
} SwParKind;

typedef struct
{
  SwParKind kind;
  int steps;
} SwPar;

typedef struct
{
  int undos;
  int hints;
} SwHelp;

static inline bool
sw_par_has_steps (SwPar par)
{
  return par.kind == SW_PAR_PROVED || par.kind == SW_PAR_BEST_KNOWN;
}

/* Par once a player has won in `steps`: a shorter win replaces one that was not proved. */
SwPar sw_par_after_win (SwPar par, int steps);

/* The limit of a new attempt: the level's own, else par + 4 once par is proved, else none. */
int sw_limit_for_level (const SwLevel *level, SwPar par);

bool sw_limit_is_under_par (int limit, SwPar par);

/* The limit that hints and grades use: `limit`, or par + 4 where no win fits it. */
int sw_limit_made_fair (int limit, SwPar par);

/* The most steps that earn `stars` (1 to 3), never above the limit. It is 0 for a tier that no
 * number of steps earns, and SW_MAX_STEPS for one star with no limit. */
int sw_stars_threshold (SwPar par, int limit, int stars);

bool sw_help_caps_stars (SwHelp help);

/* The stars for a win in `steps`, 0 when that is over the limit. */
int sw_stars_award (SwPar par, int limit, int steps, SwHelp help);
