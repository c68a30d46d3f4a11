/* Making the player's own packs, and changing the levels in them. Main thread only. */
#pragma once

#include "model/library.h"

/* An empty pack, which the library owns. A blank title gets a stand-in. */
SwPackEntry *sw_own_pack_create (SwLibrary *library, const char *title);

/* Takes the level at `index` out if `removes`, and puts `level` there unless it is NULL. False,
 * with nothing changed, when the pack has no room. */
bool sw_own_pack_splice (SwLibrary *library, SwPackEntry *entry, int index, bool removes,
                         const SwLevel *level);

/* Afterwards the level is at index `to`. */
void sw_own_pack_move (SwLibrary *library, SwPackEntry *entry, int from, int to);

/* The index of that very level, or else of an equal one, `likely` before any other. Or -1. */
int sw_pack_find_level (const SwPack *pack, const SwLevel *level, int likely);
