/* One visit to Classic: the game on the board, and all that happens between games. It takes the
 * options from the settings, keeps the unfinished game and enters scores. Main thread only.
 *
 * Signals:
 *
 *   game-changed ()      another game is on the board
 *   table-changed ()     the high scores, or the game's place in them, may differ
 *   changed ()           after either of those, and when the phase or the chosen options change
 *   stepped (outcome)    passed on from the game
 */
#pragma once

#include "model/classic/game.h"
#include "model/classic/records.h"
#include "model/classic/tables.h"

#define SW_TYPE_CLASSIC_SESSION (sw_classic_session_get_type ())
G_DECLARE_FINAL_TYPE (SwClassicSession, sw_classic_session, SW, CLASSIC_SESSION, GObject)

/* Begins with the unfinished game if there is one, and else with a new one. */
SwClassicSession *sw_classic_session_new (SwServices *services);

SwClassicGame *sw_classic_session_get_game (SwClassicSession *self);

/* The high scores for the options of the game on the board, as SwClassicRecording. */
const GPtrArray *sw_classic_session_get_table (SwClassicSession *self);

/* For when another page may have removed a high score. */
void sw_classic_session_reload_table (SwClassicSession *self);

/* The place that the game took when it ended, from 1. Otherwise 0. */
int sw_classic_session_get_place (SwClassicSession *self);

/* The highest score in the table, or that of the player's game where it is higher. */
int sw_classic_session_get_best (SwClassicSession *self);

/* A player's game that is under way keeps its options, so those chosen since have to wait. */
bool sw_classic_session_has_other_options (SwClassicSession *self);

/* Another game for whoever is playing. A player's unfinished one still earns its score, and can
 * be brought back until the new one starts. */
void sw_classic_session_restart (SwClassicSession *self);
bool sw_classic_session_can_undo_restart (SwClassicSession *self);
void sw_classic_session_undo_restart (SwClassicSession *self);

/* The player's unfinished game waits while the autopilot plays one of its own. */
void sw_classic_session_set_autopilot (SwClassicSession *self, bool on);
void sw_classic_session_set_haste (SwClassicSession *self, int haste);
