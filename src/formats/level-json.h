/* Levels from and to JSON, as coordinates or with a map. Pure functions. */
#pragma once

#include "formats/json.h"
#include "formats/level-rules.h"

typedef enum
{
  SW_FORM_COORDINATES,
  SW_FORM_MAP,
} SwForm;

SwLevel *sw_level_read_json (SwJsonValue value, SwReadFlags flags, GError **error);

JsonNode *sw_level_to_json (const SwLevel *level, SwForm form);
