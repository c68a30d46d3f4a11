/* Turns keys and the pointer into a session's input. Whichever was used last steers. Main thread
 * only. */
#pragma once

#include "app/keys.h"
#include "model/meadow/session.h"

#define SW_TYPE_MEADOW_CONTROLS (sw_meadow_controls_get_type ())
G_DECLARE_FINAL_TYPE (SwMeadowControls, sw_meadow_controls, SW, MEADOW_CONTROLS, GObject)

/* Watches the pointer over `picture`, which must outlive every call. */
SwMeadowControls *sw_meadow_controls_new (SwMeadowSession *session, GtkWidget *picture);

/* Seen from above, the snake heads for the pointer. From behind, the pointer is a tiller. */
void sw_meadow_controls_set_overhead (SwMeadowControls *self, bool overhead);

/* Returns whether the key is one that steers or boosts. */
bool sw_meadow_controls_press (SwMeadowControls *self, const SwKey *key);
void sw_meadow_controls_release (SwMeadowControls *self, const SwKey *key);
bool sw_meadow_controls_is_boost_key_down (SwMeadowControls *self);

/* Lets go of everything, for when releases will go elsewhere. */
void sw_meadow_controls_reset (SwMeadowControls *self);
