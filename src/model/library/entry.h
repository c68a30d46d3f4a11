/* One pack in the library: what the "pack" page is opened with. It stays the same object while its
 * pack is replaced or renamed, and then emits "changed". Made on any thread, then for the main one.
 */
#pragma once

#include "formats/stored-pack.h"

#include <glib-object.h>

#define SW_TYPE_PACK_ENTRY (sw_pack_entry_get_type ())
G_DECLARE_FINAL_TYPE (SwPackEntry, sw_pack_entry, SW, PACK_ENTRY, GObject)

/* One of the player's own packs may be empty. */
const SwPack *sw_pack_entry_get_pack (SwPackEntry *self);

/* The pack, which is not referenced, and what the player has done to it. */
SwStoredPack sw_pack_entry_get_stored (SwPackEntry *self);

/* Never NULL. */
const char *sw_pack_entry_get_title (SwPackEntry *self);

/* Whether it is the player's own, and so can be changed. */
bool sw_pack_entry_is_own (SwPackEntry *self);

/* The SwFingerprint of each level, in order. */
GArray *sw_pack_entry_get_boards (SwPackEntry *self);

/* The index of a level with this board, `likely` if that is one, or -1. */
int sw_pack_entry_find_board (SwPackEntry *self, const SwFingerprint *board, int likely);

/* The rest is for the library. `name` is the file in the store, and NULL for a shipped pack. */
SwPackEntry *sw_pack_entry_new (const char *name, SwStoredPack stored);
const char *sw_pack_entry_get_name (SwPackEntry *self);
void sw_pack_entry_set_stored (SwPackEntry *self, SwStoredPack stored);
