/* What the solver knows about every position of a game.
 *
 * A position is a number of moves made, from 0. Move n leads to position n, so moves count from 1.
 * A position's *finish* is the total steps of the shortest win through it. It can only rise along a
 * game, so the answer for one position bounds all the others, and a stretch of best moves costs no
 * search at all.
 *
 * An analysis is plain data, used by one thread at a time. It can be read at any stage, so a window
 * advances a copy on a worker thread and swaps it in.
 */
#pragma once

#include "solver/analysis/track.h"
#include "solver/solver.h"

/* The finish of a position from which no win exists. */
#define SW_NEVER (G_MAXINT / 2)

typedef struct SwAnalysis SwAnalysis;

/* Bounds on a finish. `high` is the length of a win that was found, or SW_NEVER. */
typedef struct
{
  int low;
  int high;
} SwFinish;

static inline bool
sw_finish_is_exact (SwFinish finish)
{
  return finish.low == finish.high;
}

/* All its searches together may take `seconds`, where 0 is no limit. */
SwAnalysis *sw_analysis_new (const SwLevel *level, const char *moves, double seconds);

/* The line that follows `parent` up to `position` and goes on with `moves`. It starts with what the
 * parent knows, and searches only for par and from `position` on. */
SwAnalysis *sw_analysis_new_branch (const SwAnalysis *parent, int position, const char *moves,
                                    double seconds);
SwAnalysis *sw_analysis_copy (const SwAnalysis *self);
void sw_analysis_free (SwAnalysis *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwAnalysis, sw_analysis_free)

/* Makes one search, and returns whether more are left. `limits` may be NULL, and its time and steps
 * are not used. A search that `should_stop` cuts short is made again by the next call. */
bool sw_analysis_advance (SwAnalysis *self, SwSolver *solver, const SwSolverLimits *limits);

/* Advances until it is done or stopped. */
void sw_analysis_complete (SwAnalysis *self, SwSolver *solver, const SwSolverLimits *limits);

/* Takes up the positions that the solver gave up on again, with `seconds` for them all. */
void sw_analysis_reopen (SwAnalysis *self, double seconds);

/* Done means that each finish is exact, or that the solver gave up on it. */
bool sw_analysis_is_done (const SwAnalysis *self);

/* Whether a search may still narrow this position's finish. */
bool sw_analysis_is_pending (const SwAnalysis *self, int position);

const SwTrack *sw_analysis_get_track (const SwAnalysis *self);
SwFinish sw_analysis_get_finish (const SwAnalysis *self, int position);
SwPar sw_analysis_get_par (const SwAnalysis *self);

/* The moves of the shortest win found from `position`, or NULL. */
char *sw_analysis_dup_best_line (const SwAnalysis *self, int position);
