/* A record from and to JSON. Reading checks every move by making it. Pure functions. */
#pragma once

#include "formats/json.h"
#include "formats/progress/record.h"

/* What is written beside the board, the counts and the best wins. */
typedef enum
{
  SW_RECORD_UNFINISHED = 1 << 0,
  SW_RECORD_ATTEMPTS = 1 << 1,
  SW_RECORD_WHOLE = SW_RECORD_UNFINISHED | SW_RECORD_ATTEMPTS,
} SwRecordParts;

SwRecord *sw_record_read_json (SwJsonValue value, GError **error);
JsonNode *sw_record_to_json (const SwRecord *record, SwRecordParts parts);
