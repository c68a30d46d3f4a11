/* What Meadow keeps between visits: an unfinished game of each mode, and the high scores. The files
 * are read on a worker thread and written by the store. Call it from the main thread. */
#pragma once

#include "arcade/meadow/meadow.h"
#include "arcade/meadow/scores.h"
#include "model/store.h"

typedef struct SwMeadowSaves SwMeadowSaves;

/* There is nothing to save to until the files have been read, so a damaged or newer one is always
 * noticed first. The callback also runs when it is cancelled, and finishing then gives NULL. */
void sw_meadow_saves_load_async (SwStore *store, GCancellable *cancellable,
                                 GAsyncReadyCallback callback, gpointer data);
SwMeadowSaves *sw_meadow_saves_load_finish (GAsyncResult *result);

void sw_meadow_saves_free (SwMeadowSaves *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwMeadowSaves, sw_meadow_saves_free)

/* NULL if there is none. It lasts until the next game of that mode is kept. */
const SwMeadow *sw_meadow_saves_get_game (const SwMeadowSaves *self, SwMeadowMode mode);

/* Keeps a copy of an unfinished game. One that has not begun replaces nothing. */
void sw_meadow_saves_keep_game (SwMeadowSaves *self, const SwMeadow *meadow);

/* A new game can be taken back, for the saved one that it replaces, until this much of it has been
 * played. That is long enough to notice a slip, and too little to miss after another. */
#define SW_MEADOW_TAKE_BACK_STEPS (30L * SW_MEADOW_STEPS_PER_SECOND)

/* Notes that a game with this seed is about to replace the saved one. */
void sw_meadow_saves_begin_game (SwMeadowSaves *self, SwMeadowMode mode, guint64 seed);

/* `current` may be NULL. */
bool sw_meadow_saves_can_take_back (const SwMeadowSaves *self, const SwMeadow *current);

/* Makes the game that `current` replaced the saved one again, and hands over a copy of it. NULL if
 * it cannot be taken back. */
SwMeadow *sw_meadow_saves_take_back (SwMeadowSaves *self, const SwMeadow *current);

/* Enters a finished run in the high scores and drops its save, so that it cannot count twice.
 * Returns its rank, as sw_meadow_scores_add() does. */
int sw_meadow_saves_finish_run (SwMeadowSaves *self, const SwMeadow *meadow, gint64 time);
