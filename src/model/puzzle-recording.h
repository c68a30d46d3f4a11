/* A puzzle attempt as an SwRecording: what the replay and analysis pages are opened with. */
#pragma once

#include "core/replay.h"
#include "model/recording.h"

#define SW_TYPE_PUZZLE_RECORDING (sw_puzzle_recording_get_type ())
G_DECLARE_FINAL_TYPE (SwPuzzleRecording, sw_puzzle_recording, SW, PUZZLE_RECORDING, GObject)

/* Takes a reference, so `replay` may no longer change. */
SwRecording *sw_puzzle_recording_new (const SwReplay *replay);

/* The puzzle replay behind any recording, or NULL when it is of another mode. */
const SwReplay *sw_recording_get_puzzle (SwRecording *recording);

/* The stars of a puzzle's recording that ends in a win. */
int sw_recording_count_stars (SwRecording *recording, SwPar par);
