/* A puzzle being played: the attempt in progress, par, hints and failures. Main thread only; the
 * solver runs on worker threads.
 *
 * Signals:
 *   "changed" (SwChange)                   after anything that a getter shows has changed
 *   "refused" (SwDirection, SwOutcome)     a move was not made
 *   "attempt-ended" (const SwReplay *)     a win, or a Restart after at least one move
 *   "attempt-reopened"                     the Restart that ended the last attempt was taken back
 * The last two come before the "changed" that goes with them.
 */
#pragma once

#include "core/attempt.h"
#include "core/replay.h"
#include "solver/hint.h"

#include <gio/gio.h>

#define SW_FAILURES_BEFORE_OFFER 3

typedef enum
{
  SW_CHANGE_MOVED,  /* a new step */
  SW_CHANGE_SOUGHT, /* an undo, a redo or a jump */
  SW_CHANGE_RESET,  /* another attempt is in progress */
  SW_CHANGE_PAR,    /* par, and so perhaps the limit and the stars of a win that was already made */
  SW_CHANGE_HINT,
} SwChange;

#define SW_TYPE_GAME (sw_game_get_type ())
G_DECLARE_FINAL_TYPE (SwGame, sw_game, SW, GAME, GObject)

/* Starts looking for par at once. */
SwGame *sw_game_new (const SwLevel *level);

/* Takes the solver's answer about the level's start, as the game does with those of its own search.
 */
void sw_game_take_solution (SwGame *self, const SwSolution *solution);

/* Takes up a level's history. `saved` may be NULL. `best_steps`, 0 if the level was never won,
 * stands in for par where the solver finds nothing as short. A Restart can no longer be taken back.
 */
void sw_game_resume (SwGame *self, const SwSavedAttempt *saved, int failures, int best_steps);

const SwLevel *sw_game_get_level (SwGame *self);
const SwAttempt *sw_game_get_attempt (SwGame *self);
const SwState *sw_game_get_state (SwGame *self);
SwStatus sw_game_get_status (SwGame *self);
SwPar sw_game_get_par (SwGame *self);
int sw_game_get_limit (SwGame *self);

/* Those since the last win. A level that was won before it was taken up starts with none. */
int sw_game_get_failures (SwGame *self);

/* Why the level cannot be won, when par is SW_PAR_UNSOLVABLE. */
const SwObstacle *sw_game_get_obstacle (SwGame *self);

/* 0 unless the position is won. Like a record's, they never fall when a shorter par turns up. */
int sw_game_get_stars (SwGame *self);

/* The moves made so far, dated now. */
SwReplay *sw_game_dup_replay (SwGame *self);

SwOutcome sw_game_move (SwGame *self, SwDirection move, SwGesture gesture);

/* A fresh undo straight after Restart takes the Restart back; a held one stops at step 0. */
bool sw_game_can_undo (SwGame *self);
void sw_game_undo (SwGame *self, SwGesture gesture);

bool sw_game_can_redo (SwGame *self);
void sw_game_redo (SwGame *self);
void sw_game_jump (SwGame *self, int cursor);

bool sw_game_can_restart (SwGame *self);
void sw_game_restart (SwGame *self);
bool sw_game_can_take_back_restart (SwGame *self);

/* Where the limit is under par, plays at par + 4 from now on. */
void sw_game_relax_limit (SwGame *self);

/* The answer comes with SW_CHANGE_HINT, unless the position changes first. */
void sw_game_request_hint (SwGame *self);
bool sw_game_is_seeking_hint (SwGame *self);

/* The answer for this position, or NULL. Its moves shrink as the player follows them. */
const SwHint *sw_game_get_hint (SwGame *self);
