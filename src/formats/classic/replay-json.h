/* Classic replays as JSON. Pure functions. */
#pragma once

#include "arcade/classic/replay.h"
#include "formats/json.h"

/* Plays the game through, so every turn of the result can be made. */
SwClassicReplay *sw_classic_replay_read_json (SwJsonValue value, GError **error);

JsonNode *sw_classic_replay_to_json (const SwClassicReplay *replay);

/* The contents of a replay file. */
char *sw_classic_replay_write (const SwClassicReplay *replay);
