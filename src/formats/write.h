/* The text of levels, packs and replays, as sw_document_read() takes it back. Pure functions. */
#pragma once

#include "core/pack.h"
#include "core/replay.h"
#include "formats/level-json.h"

/* Always JSON. */
char *sw_write_level (const SwLevel *level, SwForm form);

/* A bare map where that loses nothing, texts included, and otherwise JSON with a map. */
char *sw_write_level_as_map (const SwLevel *level);

char *sw_write_pack (const SwPack *pack, SwForm form);
char *sw_write_replay (const SwReplay *replay, SwForm form);
