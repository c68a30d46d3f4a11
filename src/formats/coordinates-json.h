/* A level's board as a size and lists of cells. Pure functions. */
#pragma once

#include "formats/json.h"
#include "formats/level-rules.h"

SwLevel *sw_coordinates_read_json (SwJsonValue object, bool wrap, SwReadFlags flags,
                                   GError **error);

/* For a level with a map, which may state the map's size but no cell. */
bool sw_coordinates_check_absent (SwJsonValue object, const SwGrid *grid, GError **error);

/* The size and the head, and apart from them the long lists, which are best read last. */
void sw_coordinates_set_start (JsonObject *object, const SwLevel *level);
void sw_coordinates_set_lists (JsonObject *object, const SwLevel *level);

JsonArray *sw_cells_to_json (const SwGrid *grid, const SwCell *cells, int count);
