/* The service that keeps what the player has done on each board. Main thread only.
 *
 * Nothing is read until it is asked for, and then only that board's own small file, so neither
 * start-up nor a move costs more with more records. To look at many boards, load them on a worker
 * first. A record that a getter returns is valid until the next change to progress.
 *
 * Signals, whose SwFingerprint is NULL when many boards have changed:
 *   "changed" (const SwFingerprint *)            anything in a record
 *   "attempts-changed" (const SwFingerprint *)   its kept attempts; comes after "changed"
 *   "imported"                                   an import is over, high scores and streak included
 */
#pragma once

#include "formats/progress/record.h"
#include "model/game.h"
#include "model/playlist.h"
#include "model/service.h"

#define SW_TYPE_PROGRESS (sw_progress_get_type ())
G_DECLARE_FINAL_TYPE (SwProgress, sw_progress, SW, PROGRESS, SwService)

/* Resumes the game's unfinished attempt, records it for as long as it lives, and makes `playlist`
 * the place to continue from: now, and again whenever the game is played. */
void sw_progress_attach (SwProgress *self, SwGame *game, SwPlaylist *playlist);

/* Each is NULL for a board that was never played. Only the last is sure to hold the attempts. */
const SwRecord *sw_progress_find (SwProgress *self, const SwFingerprint *board);
const SwRecord *sw_progress_get_record (SwProgress *self, const SwLevel *level);
const SwRecord *sw_progress_find_whole (SwProgress *self, const SwFingerprint *board);

bool sw_progress_has_won (SwProgress *self, const SwLevel *level);

/* The win in the fewest steps, or NULL. */
const SwReplay *sw_progress_get_best (SwProgress *self, const SwLevel *level);

/* Never reads, so it is also NULL for a record that has not been loaded. */
const SwRecord *sw_progress_peek (SwProgress *self, const SwFingerprint *board);

/* Whether no level has ever been opened. */
bool sw_progress_is_blank (SwProgress *self);

/* Reads the records of `boards`, an array of SwFingerprint, or with NULL all records. */
void sw_progress_load_async (SwProgress *self, GArray *boards, bool with_attempts,
                             GCancellable *cancellable, GAsyncReadyCallback callback,
                             gpointer data);

/* False when it was cancelled. */
bool sw_progress_load_finish (SwProgress *self, GAsyncResult *result);

/* A reference to each const SwRecord that has been read or made so far. */
GPtrArray *sw_progress_dup_loaded (SwProgress *self);

/* A copy of the board's whole record, or a new record, to change and then commit. */
SwRecord *sw_progress_edit (SwProgress *self, const SwLevel *level);

/* Makes `record` its board's record, saves it and tells the listeners. It is shared from then on.
 */
void sw_progress_commit (SwProgress *self, const SwRecord *record, bool attempts_changed);

/* Raises the stars of a board that was won before par was known. */
void sw_progress_rate (SwProgress *self, const SwLevel *level, SwPar par);

/* Keeps the better of each of `records` and the player's own. Load them with their attempts first.
 */
void sw_progress_merge (SwProgress *self, const GPtrArray *records);

/* Forgets all about `boards`, an array of SwFingerprint, or with NULL about every board. */
void sw_progress_reset (SwProgress *self, const GArray *boards);
