/* The store's dealings with single files. These block, and any thread may call them. */
#pragma once

#include "formats/json.h"

#include <gio/gio.h>

/* Well above the largest pack, so that no file which the game wrote is refused. */
#define SW_MAX_STORED_BYTES ((gsize) 256 << 20)

/* A file that is not there is G_IO_ERROR_NOT_FOUND, whatever stands in the way of it. */
GBytes *sw_disk_read (const char *path, GError **error);

/* Checks that the bytes are an object of a format that this version reads. With `split`, its
 * "levels" are left for sw_json_open_item(). */
SwJson *sw_disk_parse (GBytes *bytes, bool split, GError **error);

/* Replaces the file atomically and durably, or with a NULL `text` removes it. The error's message
 * is the cause alone. */
bool sw_disk_write (const char *path, const char *text, GError **error);

/* Renames the file to a name that is free, and returns that path. */
char *sw_disk_set_aside (const char *path, GError **error);

/* Adds "`folder`/NAME" to the set `names` for each JSON file in that folder of `root`. */
void sw_disk_list (const char *root, const char *folder, GHashTable *names);
