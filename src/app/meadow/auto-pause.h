/* Pauses a game that the player cannot steer: the page is covered, the window has lost the focus,
 * or the keys have gone to a menu. Main thread only. */
#pragma once

#include "widgets/meadow/view.h"

#define SW_TYPE_MEADOW_AUTO_PAUSE (sw_meadow_auto_pause_get_type ())
G_DECLARE_FINAL_TYPE (SwMeadowAutoPause, sw_meadow_auto_pause, SW, MEADOW_AUTO_PAUSE, GObject)

/* Both must outlive it. */
SwMeadowAutoPause *sw_meadow_auto_pause_new (SwMeadowSession *session, SwMeadowView *view);

/* Call them as the view's page is entered and left. */
void sw_meadow_auto_pause_enter (SwMeadowAutoPause *self);
void sw_meadow_auto_pause_leave (SwMeadowAutoPause *self);

/* True while it pauses for a focus that is on its way elsewhere, and must not be taken back. */
bool sw_meadow_auto_pause_is_focus_leaving (SwMeadowAutoPause *self);
