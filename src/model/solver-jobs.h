/* The solver on worker threads. Call from the main thread; each job owns what it reads. */
#pragma once

#include "solver/hint.h"

#include <gio/gio.h>

/* Limits that end a search after `seconds`, or when `cancellable` is cancelled. */
SwSolverLimits sw_solver_limits_for_job (GCancellable *cancellable, double seconds);

void sw_solve_level_async (const SwLevel *level, double seconds, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data);

/* NULL when the job was cancelled, even if it had already finished. */
SwSolution *sw_solve_level_finish (GAsyncResult *result);

/* Finds hints for one level, and keeps its solver between them. */
#define SW_TYPE_HINTER (sw_hinter_get_type ())
G_DECLARE_FINAL_TYPE (SwHinter, sw_hinter, SW, HINTER, GObject)

SwHinter *sw_hinter_new (const SwLevel *level);

/* `limit` is the attempt's own. */
void sw_hinter_find_async (SwHinter *self, const char *played, int limit, SwPar par,
                           GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);

/* NULL when the job was cancelled. Free with g_free(). */
SwHint *sw_hinter_find_finish (GAsyncResult *result);
