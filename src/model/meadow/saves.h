/* The unfinished game of each mode. The files are read on a worker thread and written by the store.
 * Call it from the main thread.
 *
 * A new game may have been started by a slip, so at first it is only on trial: it has a file of its
 * own, and the game that it is going to replace is left untouched. */
#pragma once

#include "arcade/meadow/meadow.h"
#include "model/store.h"

/* Long enough to notice a slip, and too little to miss after another. */
#define SW_MEADOW_TRIAL_STEPS (30L * SW_MEADOW_STEPS_PER_SECOND)

typedef struct SwMeadowSaves SwMeadowSaves;

/* There is nothing to save to until the files have been read, so a damaged or newer one is always
 * noticed first. The callback also runs when it is cancelled, and finishing then gives NULL. */
void sw_meadow_saves_load_async (SwStore *store, GCancellable *cancellable,
                                 GAsyncReadyCallback callback, gpointer data);
SwMeadowSaves *sw_meadow_saves_load_finish (GAsyncResult *result);

void sw_meadow_saves_free (SwMeadowSaves *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwMeadowSaves, sw_meadow_saves_free)

/* The one that was kept last, or NULL. It lasts until the next change to that mode's games. */
const SwMeadow *sw_meadow_saves_get_game (const SwMeadowSaves *self, SwMeadowMode mode);

/* Keeps a copy of an unfinished game. One that has not begun replaces nothing. */
void sw_meadow_saves_keep_game (SwMeadowSaves *self, const SwMeadow *meadow);

bool sw_meadow_saves_is_on_trial (const SwMeadowSaves *self, const SwMeadow *meadow);

/* Forgets the game on trial, if it was kept, so that the one before it is the saved game again. */
void sw_meadow_saves_drop_trial (SwMeadowSaves *self, SwMeadowMode mode);

void sw_meadow_saves_drop_all (SwMeadowSaves *self, SwMeadowMode mode);
