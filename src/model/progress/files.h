/* Where records lie in the store. Each board has a small file under "records", which every move
 * rewrites, and one under "replays" with its attempts. Both hold the board and its best wins, so
 * either makes up for the loss of the other. Any thread may load and list. */
#pragma once

#include "formats/progress/record-json.h"
#include "model/store.h"

typedef struct
{
  SwFingerprint board;
  SwRecord *record; /* NULL for a board that was never played */
  bool whole;       /* its attempts were asked for; without that they may be left out */
  bool mended;      /* one file had to make up for the other, so save the whole record */
} SwRecordReading;

void sw_record_reading_clear (SwRecordReading *reading);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SwRecordReading, sw_record_reading_clear)

SwRecordReading sw_record_files_load (SwStore *store, const SwFingerprint *board, bool whole);

/* Runs `task`, which returns true, to load `boards`, an array of SwFingerprint that it takes over,
 * or with NULL every board. Once it has ended, cancelled or not, it holds an SwRecordReading for
 * each board that it got to. */
void sw_record_files_load_in_thread (SwStore *store, GArray *boards, bool whole, GTask *task);
const GArray *sw_record_files_get_readings (GTask *task);

/* SW_RECORD_ATTEMPTS is only for a record that was loaded with them. */
void sw_record_files_save (SwStore *store, const SwRecord *record, SwRecordParts parts);
void sw_record_files_remove (SwStore *store, const SwFingerprint *board);

/* The SwFingerprint of each board that has a file. */
GArray *sw_record_files_list (SwStore *store);
