/* The panel beside a replay: how the game ended, the count of apples and, for a puzzle, its moves.
 * Its buttons activate the "replay" actions of the page around it. */
#pragma once

#include "model/recording.h"

#include <adwaita.h>

#define SW_TYPE_REPLAY_PANEL (sw_replay_panel_get_type ())
G_DECLARE_FINAL_TYPE (SwReplayPanel, sw_replay_panel, SW, REPLAY_PANEL, AdwBin)

void sw_replay_panel_set_recording (SwReplayPanel *self, SwRecording *recording);
void sw_replay_panel_set_position (SwReplayPanel *self, SwRecording *recording, int position);

/* 0 shows none. */
void sw_replay_panel_set_stars (SwReplayPanel *self, int stars);
