/* A game of Classic as an SwRecording, for the replay view and the library. */
#pragma once

#include "arcade/classic/replay.h"
#include "formats/json.h"
#include "model/recording.h"

#define SW_TYPE_CLASSIC_RECORDING (sw_classic_recording_get_type ())
G_DECLARE_FINAL_TYPE (SwClassicRecording, sw_classic_recording, SW, CLASSIC_RECORDING, GObject)

/* Takes a reference, so `replay` may no longer change. */
SwRecording *sw_classic_recording_new (const SwClassicReplay *replay);

/* For the `json` of a document. Reading plays the game through, and any thread may do it. The
 * caller puts the file's name before an error. */
SwRecording *sw_classic_recording_read (SwJson *json, GError **error);

const SwClassicReplay *sw_classic_recording_get_replay (SwClassicRecording *self);
