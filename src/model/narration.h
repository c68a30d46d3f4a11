/* The game in words, translated, for result cards and screen readers. Pure functions. */
#pragma once

#include "core/rules.h"
#include "core/stars.h"

/* "Move 8: right, eating an apple". */
char *sw_narrate_move (int number, SwDirection direction, SwOutcome outcome);

/* Why a move was not made. */
const char *sw_narrate_refusal (SwOutcome outcome);

/* A heading, and the sentence under it, for a status that is a loss. */
const char *sw_narrate_loss_title (SwStatus status);
char *sw_narrate_loss (SwStatus status, const SwState *state);

/* "Solved in 10 steps, 3 stars". */
char *sw_narrate_win (int steps, int stars);

/* Why a win earned its stars, and what more would take. */
char *sw_narrate_stars (SwPar par, int limit, int steps, SwHelp help, int stars);

/* The steps, the apples, where the head is and what lies around it. */
char *sw_narrate_position (const SwLevel *level, const SwState *state, int limit);

/* "Row 2, column 5: apple". */
char *sw_narrate_cell (const SwLevel *level, const SwState *state, SwCell cell);

/* "up, up, left". */
char *sw_narrate_directions (const char *moves);

/* Two texts of whole sentences, one after the other. Either may be NULL. */
char *sw_narrate_both (const char *first, const char *second);
