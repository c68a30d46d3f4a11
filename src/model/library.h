/* The service that holds the packs: those that ship with the game, and the player's own, which it
 * keeps in the store. Main thread only.
 *
 * The player's packs are read on a worker, and join their list when that is done; "loaded" is
 * emitted then. Finding, adding or importing a pack of theirs has to wait for that, with
 * sw_library_when_loaded().
 */
#pragma once

#include "model/library/entry.h"
#include "model/service.h"

#define SW_TYPE_LIBRARY (sw_library_get_type ())
G_DECLARE_FINAL_TYPE (SwLibrary, sw_library, SW, LIBRARY, SwService)

/* Both are lists of SwPackEntry. The player's are in the order in which they were added. */
GListModel *sw_library_get_shipped (SwLibrary *self);
GListModel *sw_library_get_own (SwLibrary *self);

/* A reference to each SwPackEntry of both lists, the shipped first. */
GPtrArray *sw_library_dup_entries (SwLibrary *self);

/* The shipped pack that comes after `pack`, or NULL. */
SwPackEntry *sw_library_find_sequel (SwLibrary *self, const SwPack *pack);

bool sw_library_is_loaded (SwLibrary *self);

/* Calls `callback` with `subject` once the player's packs are in their list: at once if they are,
 * and at the latest on quitting. `free_subject` follows it. */
void sw_library_when_loaded (SwLibrary *self, void (*callback) (SwLibrary *self, gpointer subject),
                             gpointer subject, GDestroyNotify free_subject);

/* The player's pack with this id, or NULL. */
SwPackEntry *sw_library_find_own (SwLibrary *self, const char *id);

/* Adds a pack, which may be empty. Every level must have an apple. The library owns the result. */
SwPackEntry *sw_library_create (SwLibrary *self, const SwPack *pack);

/* These are for the player's own packs. Progress is kept by board, so none of them touches it.
 * Replacing is the player's own edit, which no import will overwrite. */
void sw_library_replace (SwLibrary *self, SwPackEntry *entry, const SwPack *pack);
void sw_library_rename (SwLibrary *self, SwPackEntry *entry, const char *title);
void sw_library_remove (SwLibrary *self, SwPackEntry *entry);

bool sw_library_has_removed (SwLibrary *self, SwPackEntry *entry);

/* For an update, or for going back to what the entry held before. */
void sw_library_put (SwLibrary *self, SwPackEntry *entry, SwStoredPack stored);

/* Puts back an entry that was removed, and that the caller kept a reference to. */
void sw_library_restore (SwLibrary *self, SwPackEntry *entry);

/* A pack with the same texts and levels, to change and then hand to sw_library_replace(). */
SwPack *sw_pack_copy (const SwPack *pack);
