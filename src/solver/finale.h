/* The finale: the exact end of a game inside a pocket that the snake has outgrown.
 *
 * The snake is longer than every cycle in there, so it can enter no cell twice. It goes in once,
 * after all the other apples, and crosses the pocket's blocks in turn, each by a simple path.
 */
#pragma once

#include "solver/pockets.h"

/* Trying every simple path takes too long in a block with longer cycles than this. */
#define SW_FINALE_MAX_CYCLE 16

/* The fewest steps from the door of `pocket` that eat `apples`, which all lie inside, or SW_FAR.
 * Adds to `work`. */
int sw_finale_count_steps (const SwPockets *pockets, const SwPocket *pocket, SwAppleSet apples,
                           guint64 *work);
