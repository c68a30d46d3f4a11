/* Starts the games of a session, in the mode that the settings choose, and sees that none is lost:
 * it saves the game at each pause and every few seconds, and enters a finished run in the high
 * scores. Main thread only. */
#pragma once

#include "model/meadow/session.h"
#include "model/services.h"

#define SW_MEADOW_AUTOSAVE_STEPS (5L * SW_MEADOW_STEPS_PER_SECOND)

#define SW_TYPE_MEADOW_KEEPER (sw_meadow_keeper_get_type ())
G_DECLARE_FINAL_TYPE (SwMeadowKeeper, sw_meadow_keeper, SW, MEADOW_KEEPER, GObject)

/* Reads the saves and then has the session show its title. Until then, no game can be started. It
 * has dealt with a change of phase before those hear of it who connect to the session later. */
SwMeadowKeeper *sw_meadow_keeper_new (SwServices *services, SwMeadowSession *session);

/* The opening is told before the first one. */
void sw_meadow_keeper_start_game (SwMeadowKeeper *self);

/* The game to continue, or NULL. */
const SwMeadow *sw_meadow_keeper_get_saved (SwMeadowKeeper *self);
void sw_meadow_keeper_continue (SwMeadowKeeper *self);

/* A game that is still on trial (see saves.h) can be given up for the one before it. */
bool sw_meadow_keeper_can_take_back (SwMeadowKeeper *self);
void sw_meadow_keeper_take_back (SwMeadowKeeper *self);

/* The place in the high scores of the run that ended last, or SW_MEADOW_NO_RANK. */
int sw_meadow_keeper_get_rank (SwMeadowKeeper *self);
