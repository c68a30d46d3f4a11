/* Searches for the analyses of one level on worker threads, one job at a time, and keeps its solver
 * between them. Call from the main thread; each job works on its own copy of the analysis. */
#pragma once

#include "solver/analysis/choices.h"

#include <gio/gio.h>

#define SW_TYPE_ANALYST (sw_analyst_get_type ())
G_DECLARE_FINAL_TYPE (SwAnalyst, sw_analyst, SW, ANALYST, GObject)

SwAnalyst *sw_analyst_new (const SwLevel *level);

/* Searches for about as long as a player can wait between two updates, or until it is done. */
void sw_analyst_advance_async (SwAnalyst *self, const SwAnalysis *analysis,
                               GCancellable *cancellable, GAsyncReadyCallback callback,
                               gpointer data);

/* The advanced copy, or NULL when the job was cancelled. */
SwAnalysis *sw_analyst_advance_finish (GAsyncResult *result);

void sw_analyst_weigh_async (SwAnalyst *self, const SwAnalysis *analysis, int position, int limit,
                             GCancellable *cancellable, GAsyncReadyCallback callback,
                             gpointer data);

/* NULL when the job was cancelled. Free with g_free(). */
SwChoices *sw_analyst_weigh_finish (GAsyncResult *result);
