/* Turns the pointer on a board into moves: a click on a neighbouring cell, a drag from the head, or
 * a click on a far cell, whose way and cost show while the pointer rests there.
 *
 * It makes no move itself. It emits "move" (SwDirection, SwGesture), and the owner makes the move
 * and tells it the new position. Main thread only.
 */
#pragma once

#include "core/attempt.h"
#include "widgets/board.h"

#define SW_TYPE_STEERING (sw_steering_get_type ())
G_DECLARE_FINAL_TYPE (SwSteering, sw_steering, SW, STEERING, GObject)

/* The preview is drawn in the board's mark layer `layer`. */
SwSteering *sw_steering_new (SwBoard *board, int layer);

/* A position on the board's level, or NULL while no move may be made. Ways that overrun `limit` are
 * shown as a warning. */
void sw_steering_set_position (SwSteering *self, const SwState *state, int limit);

/* Makes the rest of a walk at once. Call it before acting on any other input, so that the walk's
 * animation neither delays that input nor mixes with it. */
void sw_steering_finish_walk (SwSteering *self);
