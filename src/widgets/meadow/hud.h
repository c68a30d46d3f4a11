/* What lies over a game of Meadow: the minimap, the score, the clock and the price of a boost. It
 * takes no input. Main thread only. */
#pragma once

#include "model/meadow/session.h"

#include <adwaita.h>

#define SW_TYPE_MEADOW_HUD (sw_meadow_hud_get_type ())
G_DECLARE_FINAL_TYPE (SwMeadowHud, sw_meadow_hud, SW, MEADOW_HUD, AdwBin)

/* Call it once. */
void sw_meadow_hud_set_session (SwMeadowHud *self, SwMeadowSession *session);
