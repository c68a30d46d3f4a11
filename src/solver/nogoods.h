/* What failed searches have taught about one set of apples.
 *
 * A nogood says: from this pose, a win takes at least so many steps whenever the body lies on these
 * cells. It names only the cells that were in the way, so it covers every shape of the rest of the
 * body. Poses and cells are compared in full.
 */
#pragma once

#include "solver/arena.h"
#include "solver/trail.h"

typedef struct SwNogood SwNogood;

/* A zeroed table is empty. */
typedef struct
{
  SwNogood **slots; /* each starts the list for one pose */
  guint n_slots;
  guint n_poses;
} SwNogoods;

/* Looks for proof that a win from the head of `trail` takes more than `budget` steps. Only if there
 * is one, it sets the `steps` that a win takes at least, and the `blame`. */
bool sw_nogoods_find (SwNogoods *self, SwPose pose, const SwTrail *trail, int budget, int *steps,
                      SwBlame *blame, guint64 *work);

void sw_nogoods_add (SwNogoods *self, SwArena *arena, SwPose pose, const SwTrail *trail, int steps,
                     const SwBlame *blame);
