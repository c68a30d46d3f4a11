/* The solver on worker threads. Call from the main thread; each job owns what it reads. */
#pragma once

#include "solver/hint.h"

#include <gio/gio.h>

/* Limits that end a search after `seconds`, or when `cancellable` is cancelled. */
SwSolverLimits sw_solver_limits_for_job (GCancellable *cancellable, double seconds);

typedef void (*SwSolutionFound) (gpointer owner, const SwSolution *solution);

/* A short search, so that a hard level soon has a best known par to play against, and a long one
 * if that gave up. Calls back after each, unless cancelled. */
void sw_search_for_par (const SwLevel *level, GCancellable *cancellable, SwSolutionFound callback,
                        gpointer owner);
