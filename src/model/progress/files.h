/* Where records lie in the store. Each board has a small file under "records", which every move
 * rewrites, and one under "replays" with its attempts. Both hold the board and its best wins, so
 * either makes up for the loss of the other. Any thread may load and list. */
#pragma once

#include "formats/progress/record-json.h"
#include "model/store.h"

/* NULL for a board that was never played. Without `with_attempts` they may be left out. `mended` is
 * set when one file had to make up for the other; the record is then whole, and should be saved. */
SwRecord *sw_record_files_load (SwStore *store, const SwFingerprint *board, bool with_attempts,
                                bool *mended);

/* SW_RECORD_ATTEMPTS is only for a record that was loaded with them. */
void sw_record_files_save (SwStore *store, const SwRecord *record, SwRecordParts parts);
void sw_record_files_remove (SwStore *store, const SwFingerprint *board);

/* The SwFingerprint of each board that has a file. */
GArray *sw_record_files_list (SwStore *store);
