/* A game of Classic as it is being played: steering, pausing and the pace. It has no timer: its
 * owner tells it the time, in microseconds on any steady clock. Main thread only.
 *
 * Signals:
 *
 *   stepped (outcome)  the snake made a step, or crashed; the int holds an SwOutcome
 *   phase-changed ()   comes after "stepped" when that step ended the game
 */
#pragma once

#include "arcade/classic/replay.h"

#include <glib-object.h>

typedef enum
{
  SW_PHASE_READY, /* for the first key */
  SW_PHASE_RUNNING,
  SW_PHASE_PAUSED,
  SW_PHASE_ENDED,
} SwPhase;

/* After a pause the snake waits this long, or for a key, so that the player can find it again. */
#define SW_CLASSIC_RESUME_DELAY (700 * G_TIME_SPAN_MILLISECOND)

/* For this long after the end, a key may still have been meant for the game. */
#define SW_CLASSIC_REACTION_TIME (500 * G_TIME_SPAN_MILLISECOND)

#define SW_TYPE_CLASSIC_GAME (sw_classic_game_get_type ())
G_DECLARE_FINAL_TYPE (SwClassicGame, sw_classic_game, SW, CLASSIC_GAME, GObject)

SwClassicGame *sw_classic_game_new (const SwClassicOptions *options, guint64 seed);

/* It is running from the start, and ignores keys. */
SwClassicGame *sw_classic_game_new_on_autopilot (const SwClassicOptions *options, guint64 seed);

/* Paused at the end of a player's unfinished game, which is copied. */
SwClassicGame *sw_classic_game_new_from_replay (const SwClassicReplay *replay);

SwPhase sw_classic_game_get_phase (SwClassicGame *self);
bool sw_classic_game_has_just_ended (SwClassicGame *self, gint64 now);
const SwClassicState *sw_classic_game_get_state (SwClassicGame *self);
bool sw_classic_game_is_on_autopilot (SwClassicGame *self);

/* It goes on changing, so copy it to keep it. */
const SwClassicReplay *sw_classic_game_get_replay (SwClassicGame *self);

/* The game so far, dated now or when it ended. */
SwClassicReplay *sw_classic_game_dup_replay (SwClassicGame *self);

/* A direction key. It starts a game that is ready, and does nothing in a pause. */
void sw_classic_game_press (SwClassicGame *self, SwDirection key);

/* Each does nothing in the wrong phase. Pausing forgets the turns that wait. */
void sw_classic_game_pause (SwClassicGame *self);
void sw_classic_game_resume (SwClassicGame *self);

/* How many times faster than its options say the game runs. For the autopilot alone. */
void sw_classic_game_set_haste (SwClassicGame *self, int haste);
int sw_classic_game_get_haste (SwClassicGame *self);

/* Makes every step that is due, so the pace does not depend on how often this is called. Time in
 * which the program was frozen is not made up for: the player could not have steered through it.
 * The autopilot makes up for a part, or slow frames would leave it one step each at any haste. */
void sw_classic_game_advance (SwClassicGame *self, gint64 now);

/* When the latest step was due, and how long it is from there to the next. */
gint64 sw_classic_game_get_step_time (SwClassicGame *self);
gint64 sw_classic_game_get_interval (SwClassicGame *self);
