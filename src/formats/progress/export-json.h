/* The file that progress is exported as: every record, and whatever else the caller keeps in its
 * root. Arrays hold references to const SwRecord. Pure functions. */
#pragma once

#include "formats/json.h"
#include "formats/progress/record.h"

#define SW_MAX_PROGRESS_BYTES ((gsize) 256 << 20)
#define SW_MAX_PROGRESS_RECORDS 100000

JsonObject *sw_export_new_root (void);
char *sw_export_write (JsonObject *root, const GPtrArray *records);

/* Checks all but the records. The result borrows `bytes`. */
SwJson *sw_export_open (GBytes *bytes, GError **error);
GPtrArray *sw_export_read_records (SwJson *json, GError **error);

/* Whether the bytes are JSON that calls itself exported progress, sound or not. */
bool sw_is_progress (GBytes *bytes);
