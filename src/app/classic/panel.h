/* The score, the high scores and the commands beside the board of Classic. Its buttons use the
 * "classic" actions. */
#pragma once

#include "model/classic/session.h"

#include <adwaita.h>

#define SW_TYPE_CLASSIC_PANEL (sw_classic_panel_get_type ())
G_DECLARE_FINAL_TYPE (SwClassicPanel, sw_classic_panel, SW, CLASSIC_PANEL, AdwBin)

/* Call it once. */
void sw_classic_panel_watch (SwClassicPanel *self, SwClassicSession *session);
