/* The fewest steps from every pose to every gate, for a head that has no body but cannot reverse.
 *
 * A gate is one side of one apple. The snake leaves an apple by another gate than it came in by,
 * which is what makes turning round cost steps.
 */
#pragma once

#include "solver/board.h"
#include "solver/vector.h"

/* The most values in a row, which is an array of steps with one for each gate. */
#define SW_MAX_GATES (SW_N_DIRECTIONS * SW_MAX_APPLES)

typedef struct
{
  int stride;  /* the number of apples, padded */
  int n_gates; /* a multiple of SW_VECTOR_LANES */
  gint16 *rows;
} SwDistances;

void sw_distances_init (SwDistances *self, const SwBoard *board);
void sw_distances_clear (SwDistances *self);

static inline int
sw_distances_get_gate (const SwDistances *self, int apple, SwDirection side)
{
  return (int) side * self->stride + apple;
}

/* The gate by which a head in `pose` has just entered `apple`. */
static inline int
sw_distances_get_entry (const SwDistances *self, int apple, SwPose pose)
{
  return sw_distances_get_gate (self, apple, sw_direction_opposite (sw_pose_get_heading (pose)));
}

/* SW_FAR where there is no way. */
static inline const gint16 *
sw_distances_get_row (const SwDistances *self, SwPose pose)
{
  return self->rows + (gsize) pose * (gsize) self->n_gates;
}

/* The least sum of the way from `pose` to a gate and the steps that `rest` gives for that gate. */
int sw_distances_via_best_gate (const SwDistances *self, SwPose pose, const gint16 *rest);
