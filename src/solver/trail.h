/* The way that a depth-first search has come, whose last cells are the snake's body. */
#pragma once

#include "solver/board.h"

typedef struct
{
  SwCell *cells;   /* by time */
  gint16 *entered; /* by cell: when the head was last there */
  int now;
} SwTrail;

/* The segments of the body that made a search fail. It would fail just as well with any body that
 * has the same cells at most `slack` segments further back. */
typedef struct
{
  guint64 segments[SW_MAX_LENGTH / 64];
  int slack;
} SwBlame;

#define SW_NO_BLAME ((SwBlame){ .slack = SW_MAX_LENGTH })

/* A trail that ends with the snake of `state`. */
void sw_trail_init (SwTrail *self, const SwBoard *board, const SwState *state);
void sw_trail_clear (SwTrail *self);

/* How many steps ago the head was on `cell`: more than any snake is long if it never was. */
static inline int
sw_trail_get_age (const SwTrail *self, SwCell cell)
{
  return self->now - self->entered[cell];
}

/* Returns what sw_trail_retreat() needs in order to take the step back. */
static inline gint16
sw_trail_advance (SwTrail *self, SwCell cell)
{
  const gint16 before = self->entered[cell];

  self->cells[++self->now] = cell;
  self->entered[cell] = (gint16) self->now;
  return before;
}

static inline void
sw_trail_retreat (SwTrail *self, gint16 before)
{
  self->entered[self->cells[self->now--]] = before;
}

static inline bool
sw_blame_is_empty (const SwBlame *self)
{
  return (self->segments[0] | self->segments[1]) == 0;
}

static inline void
sw_blame_add (SwBlame *self, int segment, int slack)
{
  self->segments[segment / 64] |= (guint64) 1 << segment % 64;
  self->slack = MIN (self->slack, slack);
}

/* Adds the blame of the position one step later. The head and neck drop out: the pose implies them.
 */
static inline void
sw_blame_add_later (SwBlame *self, const SwBlame *later)
{
  const guint64 head_and_neck = 3;
  const SwBlame earlier = {
    { (later->segments[0] >> 1 | later->segments[1] << 63) & ~head_and_neck,
      later->segments[1] >> 1 },
  };

  if (sw_blame_is_empty (&earlier))
    return;

  self->segments[0] |= earlier.segments[0];
  self->segments[1] |= earlier.segments[1];
  self->slack = MIN (self->slack, later->slack);
}
