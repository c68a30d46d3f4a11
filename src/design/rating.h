/* What kind of puzzle a level is, beyond its par. Each part is exact or says that it is unknown.
 * Rating takes milliseconds for a small level and gives up within about a second on any level, so
 * it belongs in a worker. A rating never changes once it is made. */
#pragma once

#include "design/difficulty.h"

#define SW_MAX_COUNTED_SOLUTIONS 1000
#define SW_MAX_LISTED_ORDERS 20

#define SW_RATING_UNKNOWN (-1)

/* One order in which a shortest solution eats the apples. */
typedef struct
{
  SwCell apples[SW_MAX_APPLES];
  int n_apples;
  char *moves; /* the first such solution, taking moves in the order U, R, D, L */
} SwAppleOrder;

typedef enum
{
  SW_NEAREST_UNKNOWN,
  SW_NEAREST_WINS,
  SW_NEAREST_FAILS,
} SwNearestResult;

typedef struct
{
  int par;
  int limit; /* what the two players got: the level's own, or par + 4 if none or under par */

  /* Shortest solutions, or SW_RATING_UNKNOWN. At the cap there may be more. */
  int n_solutions;
  GArray *orders;       /* of SwAppleOrder */
  bool has_every_order; /* false when there may be more than those listed */

  int body_cost; /* par less the par of a head with no body, or SW_RATING_UNKNOWN */

  /* The player who always takes a shortest way to a nearest apple. */
  SwNearestResult nearest;
  int nearest_steps; /* when it wins */

  SwDifficulty difficulty; /* as sw_difficulty_measure() gives it */
} SwRating;

/* NULL unless par is proved, and is within SW_MAX_STEPS. `limits` may be NULL. */
SwRating *sw_rating_new (const SwLevel *level, SwPar par, const SwSolverLimits *limits);
void sw_rating_free (SwRating *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwRating, sw_rating_free)

/* Translated sentences: par and difficulty, the solutions, the body cost, and the nearest-apple
 * player. */
GStrv sw_rating_describe (const SwRating *self);
