/* Classic in words, translated, for its cards and for screen readers. Pure functions. */
#pragma once

#include "model/classic/game.h"

/* "20 × 20 · Normal · Wrap-around". */
char *sw_narrate_classic_options (const SwClassicOptions *options);

/* Why a game that is over ended. */
char *sw_narrate_classic_ending (const SwClassicState *state);

/* The phase, the score, and where the head and the food are. After a loss it begins "Game over". */
char *sw_narrate_classic_position (const SwClassicState *state, SwPhase phase);
