/* The attempts that progress keeps, as list models. Main thread only. */
#pragma once

#include "model/progress.h"

#define SW_TYPE_KEPT_ATTEMPT (sw_kept_attempt_get_type ())
G_DECLARE_FINAL_TYPE (SwKeptAttempt, sw_kept_attempt, SW, KEPT_ATTEMPT, GObject)

const SwReplay *sw_kept_attempt_get_replay (SwKeptAttempt *self);

/* It holds the board's record, so it is kept for ever and cannot be deleted. */
bool sw_kept_attempt_is_best (SwKeptAttempt *self);

/* It came from a replay file, and counts for no record. */
bool sw_kept_attempt_is_imported (SwKeptAttempt *self);

/* A GListModel of SwKeptAttempt, the latest first, which follows every change. It has a boolean
 * "loading" property. */
#define SW_TYPE_ATTEMPT_LIST (sw_attempt_list_get_type ())
G_DECLARE_FINAL_TYPE (SwAttemptList, sw_attempt_list, SW, ATTEMPT_LIST, GObject)

/* One level's attempts are there at once. With a NULL `level`, those of all levels are loaded on a
 * worker. */
SwAttemptList *sw_attempt_list_new (SwProgress *progress, const SwLevel *level);
bool sw_attempt_list_is_loading (SwAttemptList *self);

/* Records and counts stay as they are. Keep a reference to `attempt` to restore it. */
void sw_progress_delete_attempt (SwProgress *progress, SwKeptAttempt *attempt);
void sw_progress_restore_attempt (SwProgress *progress, SwKeptAttempt *attempt);

/* False, with nothing changed, when the same attempt is kept already. */
bool sw_progress_import_replay (SwProgress *progress, const SwReplay *replay);
