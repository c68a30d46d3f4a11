/* Progress and packs to and from files of the player's choosing, on worker threads. Call from the
 * main thread. Progress goes with every SwProgressPart. An error's message names the file. */
#pragma once

#include "model/progress.h"

/* Each finishes with sw_transfer_finish(). */
void sw_progress_export_async (SwProgress *progress, GFile *file, GAsyncReadyCallback callback,
                               gpointer data);
void sw_progress_import_async (SwProgress *progress, GFile *file, GAsyncReadyCallback callback,
                               gpointer data);
void sw_level_export_async (const SwLevel *level, GFile *file, GAsyncReadyCallback callback,
                            gpointer data);
void sw_pack_export_async (const SwPack *pack, GFile *file, GAsyncReadyCallback callback,
                           gpointer data);

/* The number of levels that were written or read, or -1 with an error. */
int sw_transfer_finish (GAsyncResult *result, GError **error);
