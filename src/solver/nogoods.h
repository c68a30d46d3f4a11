/* What failed searches have taught about one set of apples.
 *
 * A nogood says: from this pose, a win takes at least so many steps whenever the body lies on these
 * cells. It names only the cells that were in the way, so it covers every shape of the rest of the
 * body. Poses and cells are compared in full.
 */
#pragma once

#include "solver/arena.h"
#include "solver/trail.h"

/* What a search found: a win in `steps`, if that is within its budget. Otherwise no win takes
 * fewer, with any body that `blame` applies to. */
typedef struct
{
  int steps;
  SwBlame blame;
} SwProof;

typedef struct SwNogood SwNogood;

/* A zeroed table is empty. */
typedef struct
{
  SwNogood **slots; /* each starts the list for one pose */
  guint n_slots;
  guint n_poses;
} SwNogoods;

/* Looks for a proof that a win from the head of `trail` takes more than `budget` steps, and sets
 * `proof` only if there is one. Adds to `work`. */
bool sw_nogoods_find (SwNogoods *self, SwPose pose, const SwTrail *trail, int budget,
                      SwProof *proof, guint64 *work);

void sw_nogoods_add (SwNogoods *self, SwArena *arena, SwPose pose, const SwTrail *trail,
                     const SwProof *proof);
