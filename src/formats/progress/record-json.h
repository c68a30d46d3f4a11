/* Records from and to JSON, one to a file or all in one. Reading checks every move by making it.
 * Pure functions. */
#pragma once

#include "formats/json.h"
#include "formats/progress/record.h"

#define SW_MAX_PROGRESS_BYTES ((gsize) 256 << 20)
#define SW_MAX_PROGRESS_RECORDS 100000

/* What is written beside the board, the counts and the best wins. */
typedef enum
{
  SW_RECORD_UNFINISHED = 1 << 0,
  SW_RECORD_ATTEMPTS = 1 << 1,
  SW_RECORD_WHOLE = SW_RECORD_UNFINISHED | SW_RECORD_ATTEMPTS,
} SwRecordParts;

SwRecord *sw_record_read_json (SwJsonValue value, GError **error);
JsonNode *sw_record_to_json (const SwRecord *record, SwRecordParts parts);

/* The file that progress is exported as. Both arrays hold references to const SwRecord. */
char *sw_write_progress (const GPtrArray *records);
GPtrArray *sw_read_progress (GBytes *bytes, GError **error);

/* Whether the bytes are JSON that calls itself exported progress, sound or not. */
bool sw_is_progress (GBytes *bytes);
