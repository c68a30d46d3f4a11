/* A map inside JSON: a list of rows, or one text with line ends. Pure functions. */
#pragma once

#include "formats/json.h"
#include "formats/level-rules.h"

SwLevel *sw_map_read_json (SwJsonValue map, bool wrap, SwReadFlags flags, GError **error);
JsonArray *sw_map_to_json (const SwLevel *level);
