/* Bytes from files and streams, up to a limit. These block, and any thread may call them. Errors do
 * not name the file. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

#define SW_MAX_FILE_BYTES ((gsize) 8 << 20)

/* More than `max_bytes`, a whole number of MiB, is SW_FORMAT_ERROR_LIMIT. */
bool sw_input_check_size (gsize size, gsize max_bytes, GError **error);

/* Each stops reading just past `max_bytes`. Failures to read keep their G_IO_ERROR code. */
GBytes *sw_input_read_stream (GInputStream *stream, gsize max_bytes, GCancellable *cancellable,
                              GError **error);
GBytes *sw_input_read_file (GFile *file, gsize max_bytes, GCancellable *cancellable,
                            GError **error);
