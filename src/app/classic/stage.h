/* The board of Classic with its message, pad and card. It runs the game on the frame clock and
 * plays its sounds. Its buttons use the "classic" actions. */
#pragma once

#include "model/classic/session.h"

#include <adwaita.h>

#define SW_TYPE_CLASSIC_STAGE (sw_classic_stage_get_type ())
G_DECLARE_FINAL_TYPE (SwClassicStage, sw_classic_stage, SW, CLASSIC_STAGE, AdwBin)

/* Call it once. */
void sw_classic_stage_watch (SwClassicStage *self, SwClassicSession *session, SwServices *services);

void sw_classic_stage_take_focus (SwClassicStage *self);
