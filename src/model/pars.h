/* The service that finds par and difficulty for levels that are only being looked at. It solves one
 * level at a time on a worker, and remembers the answers until the game quits. Main thread only. */
#pragma once

#include "design/difficulty.h"
#include "model/service.h"

typedef struct
{
  SwPar par; /* never pending */
  SwDifficulty difficulty;
} SwLevelFacts;

#define SW_TYPE_PARS (sw_pars_get_type ())
G_DECLARE_FINAL_TYPE (SwPars, sw_pars, SW, PARS, SwService)

typedef void (*SwFactsFound) (gpointer owner, const SwLevel *level, const SwLevelFacts *facts);

/* Calls back at once where the answer is known, and otherwise in turn. `owner` is not kept alive,
 * so it has to cancel before it goes. */
void sw_pars_request (SwPars *self, const SwLevel *level, SwFactsFound callback, gpointer owner);

/* Drops each request of `owner`, and stops a search that nobody else waits for. */
void sw_pars_cancel (SwPars *self, gpointer owner);
