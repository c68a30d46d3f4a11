/* Plays Classic from the first step, and never crashes.
 *
 * On a board with an even side, every course ends at a food and holds no cell twice, so the board
 * is full in fewer steps than the square of its cells. On an odd-by-odd board one corner can call
 * for extra laps, so there is no such bound. The proofs are in streets.h and outlook.c.
 *
 * One thread may use an autopilot at a time. */
#pragma once

#include "arcade/classic/rules.h"

typedef struct SwAutopilot SwAutopilot;

SwAutopilot *sw_autopilot_new (const SwGrid *grid);
void sw_autopilot_free (SwAutopilot *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwAutopilot, sw_autopilot_free)

/* The next move of a game that is not over. All its moves so far must have come from here. */
SwDirection sw_autopilot_steer (SwAutopilot *self, const SwClassicState *state);
