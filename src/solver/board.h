/* A level as the searches see it: where each move leads, with walls and spikes alike closed. */
#pragma once

#include "core/rules.h"

/* A number of steps that no win can take. Two of them still add up within a gint16. */
#define SW_FAR (SW_MAX_STEPS + 1)

typedef struct
{
  SwCell next[SW_N_DIRECTIONS]; /* SW_NO_CELL where the way is closed */
  gint16 apple;                 /* the index of the apple that starts here, or -1 */
} SwSquare;

typedef struct
{
  const SwLevel *level; /* borrowed */
  int n_cells;
  SwSquare *squares;
} SwBoard;

void sw_board_init (SwBoard *self, const SwLevel *level);
void sw_board_clear (SwBoard *self);

/* The index of the apple on `cell` if it is one of `apples`, else -1. */
static inline int
sw_board_find_apple (const SwBoard *self, SwCell cell, SwAppleSet apples)
{
  const int apple = self->squares[cell].apple;

  return apple >= 0 && (apples & SW_APPLE_BIT (apple)) != 0 ? apple : -1;
}

/* The snake's length while `apples` are left. */
static inline int
sw_board_get_length (const SwBoard *self, SwAppleSet apples)
{
  return self->level->length + self->level->n_apples - sw_apple_set_count (apples);
}

/* How many segments behind the head can be in its way. The tail cannot: it leaves as the head
 * comes.
 */
static inline int
sw_board_count_blockers (const SwBoard *self, SwAppleSet apples)
{
  return MAX (sw_board_get_length (self, apples) - 2, 0);
}

/* A cell and a heading as one number, below SW_N_DIRECTIONS times the number of cells. */
typedef guint16 SwPose;

static inline SwPose
sw_pose (SwCell cell, SwDirection heading)
{
  return (SwPose) (cell * SW_N_DIRECTIONS + heading);
}

static inline SwCell
sw_pose_get_cell (SwPose pose)
{
  return pose / SW_N_DIRECTIONS;
}

static inline SwDirection
sw_pose_get_heading (SwPose pose)
{
  return (SwDirection) (pose % SW_N_DIRECTIONS);
}
