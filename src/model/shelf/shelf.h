/* The library of replays: the attempts that progress keeps, and the games that Classic keeps. It
 * emits "loaded" when a worker has brought in more of them. Main thread only. */
#pragma once

#include "model/shelf/item.h"

#define SW_TYPE_SHELF (sw_shelf_get_type ())
G_DECLARE_FINAL_TYPE (SwShelf, sw_shelf, SW, SHELF, GObject)

/* With a `level`, it holds that level's attempts alone. */
SwShelf *sw_shelf_new (SwServices *services, const SwLevel *level);

/* Each is an SwShelfItem, in no particular order. */
GListModel *sw_shelf_get_items (SwShelf *self);
bool sw_shelf_is_loading (SwShelf *self);

/* Attempts are followed live. This reads the games of Classic, for the first time or again. */
void sw_shelf_refresh (SwShelf *self);

/* Not for a best win. */
void sw_shelf_remove (SwShelf *self, SwShelfItem *item);

/* Puts back the latest item that is still removed. False when there is none. */
bool sw_shelf_restore (SwShelf *self);

/* Adds a recording from elsewhere, which sets no record. False when it is kept already. */
bool sw_shelf_keep (SwServices *services, SwRecording *recording);

/* Reads a replay file of either mode on a worker. */
void sw_recording_load_async (GFile *file, gpointer source, GAsyncReadyCallback callback,
                              gpointer data);
SwRecording *sw_recording_load_finish (GAsyncResult *result, GError **error);
