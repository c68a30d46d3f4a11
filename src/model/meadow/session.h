/* A visit to Meadow: which screen is up, the game behind it, and the clock that turns time into
 * steps. Times are arguments, in microseconds on any steady clock. Main thread only; worlds are
 * built on another.
 *
 * Signals:
 *   "phase-changed" ()
 *   "advanced" ()               there is a new frame to draw
 *   "hit" (SwThingKind as int)  in play only
 *   "boost-paid" ()             a boost has cost a point
 */
#pragma once

#include "render/meadow/director.h"

#include <gio/gio.h>

typedef enum
{
  SW_MEADOW_PHASE_TITLE,
  SW_MEADOW_PHASE_BUILDING, /* the picture stands still until the next world is there */
  SW_MEADOW_PHASE_OPENING,
  SW_MEADOW_PHASE_READY, /* a moment to find the keys */
  SW_MEADOW_PHASE_PLAYING,
  SW_MEADOW_PHASE_PAUSED,
  SW_MEADOW_PHASE_OVER,
} SwMeadowPhase;

#define SW_TYPE_MEADOW_SESSION (sw_meadow_session_get_type ())
G_DECLARE_FINAL_TYPE (SwMeadowSession, sw_meadow_session, SW, MEADOW_SESSION, GObject)

/* It is BUILDING, with no world, until one of the next four is called. */
SwMeadowSession *sw_meadow_session_new (void);

void sw_meadow_session_show_title (SwMeadowSession *self);

/* Tells the story and returns to the title. */
void sw_meadow_session_show_opening (SwMeadowSession *self);

void sw_meadow_session_start (SwMeadowSession *self, SwMeadowMode mode, guint64 seed,
                              bool with_opening);

/* Takes over a game and goes on with it. */
void sw_meadow_session_continue (SwMeadowSession *self, SwMeadow *meadow);

/* Each does nothing in a phase where it has no meaning. */
void sw_meadow_session_skip_opening (SwMeadowSession *self);
void sw_meadow_session_pause (SwMeadowSession *self);
void sw_meadow_session_resume (SwMeadowSession *self);

/* Takes the steps that are due by `now`. */
void sw_meadow_session_advance (SwMeadowSession *self, gint64 now);

/* The input holds from `now`, and not from the next frame, so the frame rate cannot bend the path.
 */
void sw_meadow_session_set_input (SwMeadowSession *self, SwMeadowInput input, gint64 now);
bool sw_meadow_session_is_boosting (SwMeadowSession *self);

void sw_meadow_session_set_look (SwMeadowSession *self, SwMeadowLook look);

SwMeadowPhase sw_meadow_session_get_phase (SwMeadowSession *self);

/* Whether the player's game is READY or PLAYING, and whether it is either of those or PAUSED. */
bool sw_meadow_session_is_in_play (SwMeadowSession *self);
bool sw_meadow_session_is_under_way (SwMeadowSession *self);

/* Whether time changes anything. While it does not, there is no need to advance. */
bool sw_meadow_session_is_moving (SwMeadowSession *self);

/* NULL until the first world is built. It lasts until the phase next changes. */
const SwMeadow *sw_meadow_session_get_meadow (SwMeadowSession *self);

/* False while there is no world. The frame borrows the game. */
bool sw_meadow_session_get_frame (SwMeadowSession *self, SwMeadowFrame *frame);

/* The opening's caption, translated, or NULL in any other phase. */
const char *sw_meadow_session_get_caption (SwMeadowSession *self);
