/* A level as the searches see it: where each move leads, with walls and spikes alike closed. */
#pragma once

#include "core/rules.h"

/* A number of steps that no win can take. Two of them still add up within a gint16. */
#define SW_FAR (SW_MAX_STEPS + 1)

typedef struct
{
  SwCell next[SW_N_DIRECTIONS]; /* SW_NO_CELL where the way is closed */
  gint16 apple;                 /* the index of the apple that starts here, or -1 */
  guint8 open_sides;            /* a bit for each direction that is not closed */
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

/* What is left of `apples` once the head has been on `cell`. */
static inline SwAppleSet
sw_board_eat (const SwBoard *self, SwCell cell, SwAppleSet apples)
{
  const int apple = self->squares[cell].apple;

  return apple >= 0 ? apples & ~SW_APPLE_BIT (apple) : apples;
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

#define SW_FOR_EACH_DIRECTION_IN(name, bits)                                                       \
  for (guint name##_rest = (bits), (name) = 0;                                                     \
       name##_rest != 0 && ((name) = (guint) __builtin_ctz (name##_rest), true);                   \
       name##_rest &= name##_rest - 1)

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

/* A bit for each move from `pose` that neither reverses nor leaves the open cells. */
static inline guint
sw_board_get_moves (const SwBoard *self, SwPose pose)
{
  return self->squares[sw_pose_get_cell (pose)].open_sides
         & ~(1U << sw_direction_opposite (sw_pose_get_heading (pose)));
}

static inline SwPose
sw_board_move (const SwBoard *self, SwPose pose, SwDirection move)
{
  return sw_pose (self->squares[sw_pose_get_cell (pose)].next[move], move);
}
