/* Puzzle replays from and to JSON. Pure functions. */
#pragma once

#include "core/replay.h"
#include "formats/level-json.h"

SwReplay *sw_replay_read_json (SwJsonValue value, GError **error);
JsonNode *sw_replay_to_json (const SwReplay *replay, SwForm form);
