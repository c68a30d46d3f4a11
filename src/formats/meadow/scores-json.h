/* Meadow's high scores from and to JSON. Pure functions. */
#pragma once

#include "arcade/meadow/scores.h"
#include "formats/json.h"

/* Leaves `scores` alone on an error. */
bool sw_meadow_scores_read_json (SwJsonValue root, SwMeadowScores *scores, GError **error);
JsonNode *sw_meadow_scores_to_json (const SwMeadowScores *scores);
