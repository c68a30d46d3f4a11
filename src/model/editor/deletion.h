/* A level that was taken out of one of the player's packs, and can be put back. Main thread only.
 */
#pragma once

#include "model/library.h"

#define SW_TYPE_DELETION (sw_deletion_get_type ())
G_DECLARE_FINAL_TYPE (SwDeletion, sw_deletion, SW, DELETION, GObject)

/* Deletes the level at `index`. */
SwDeletion *sw_deletion_new (SwLibrary *library, SwPackEntry *entry, int index);

const SwLevel *sw_deletion_get_level (SwDeletion *self);

/* Puts back that level alone, since the pack may have been changed again, and returns its index.
 * It is -1 when the level is back already, or the pack is full. */
int sw_deletion_undo (SwDeletion *self);
