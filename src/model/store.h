/* The service that keeps the player's JSON files under $XDG_DATA_HOME/snakewise/.
 *
 * A name is a path inside that folder, such as "classic.json" or "drafts/7.json", and never comes
 * from a user's text. Each file is an object with a "format" of SW_FORMAT_VERSION.
 *
 * Saving returns at once. A thread writes the latest content within a second, atomically and
 * durably, and goes on trying where it cannot. A damaged file is set aside, and one that is newer
 * or unreadable is left alone. The store tells the player of all these itself. Loading and listing
 * show what was last saved, whether or not it has reached the disk.
 *
 * Any thread may load and list. All else is for the main thread.
 */
#pragma once

#include "formats/json.h"
#include "model/service.h"

#define SW_TYPE_STORE (sw_store_get_type ())
G_DECLARE_FINAL_TYPE (SwStore, sw_store, SW, STORE, SwService)

typedef enum
{
  SW_LOAD_DONE,
  SW_LOAD_MISSING,
  SW_LOAD_DAMAGED, /* it has been set aside, so start afresh */
  SW_LOAD_HELD, /* newer or unreadable: what is saved under this name lasts until the game quits */
} SwLoadResult;

/* Takes what it needs from the file, whose format has been checked. An error marks the file as
 * damaged, unless it is SW_FORMAT_ERROR_NEWER. */
typedef bool (*SwStoreReader) (SwJsonValue root, gpointer data, GError **error);

/* Gives the text of a file. It may run on any thread, and more than once. */
typedef char *(*SwStoreWriter) (gconstpointer data);

SwLoadResult sw_store_load (SwStore *self, const char *name, SwStoreReader reader, gpointer data);

/* The same for a file whose "levels" are read one at a time, with sw_json_open_item(). */
SwLoadResult sw_store_load_levels (SwStore *self, const char *name, SwStoreReader reader,
                                   gpointer data);

/* The names of the files in `folder`, such as "drafts/7.json" for "drafts", in order. */
GStrv sw_store_list (SwStore *self, const char *folder);

/* Takes over `root`, which must not change from then on. */
void sw_store_save (SwStore *self, const char *name, JsonNode *root);

/* Leaves even the making of the text to the store's thread. Takes over `data`, which must not
 * change from then on and may be freed on any thread. */
void sw_store_save_with (SwStore *self, const char *name, SwStoreWriter writer, gpointer data,
                         GDestroyNotify free_data);

void sw_store_remove (SwStore *self, const char *name);

/* Blocks until every change has been tried, and returns whether all are on disk. Quitting does this
 * by itself. */
bool sw_store_flush (SwStore *self);

const char *sw_store_get_folder (SwStore *self);
