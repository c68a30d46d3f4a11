/* How a snake moves on a grid, whatever the game around it. Pure functions. */
#pragma once

#include "core/grid.h"

/* What a move did, or why it was not made. */
typedef enum
{
  SW_OUTCOME_MOVED,
  SW_OUTCOME_ATE,
  SW_OUTCOME_SPIKED,
  SW_OUTCOME_REVERSED, /* ignored: opposite to the facing */
  SW_OUTCOME_HIT_EDGE,
  SW_OUTCOME_HIT_WALL,
  SW_OUTCOME_HIT_BODY,
  SW_OUTCOME_OVER, /* the game had already ended */
} SwOutcome;

/* A view of a snake. It borrows its cells, which run from the head to the tail. */
typedef struct
{
  const SwCell *cells;
  int length;
  SwDirection facing;
} SwSnake;

static inline bool
sw_outcome_is_step (SwOutcome outcome)
{
  return outcome <= SW_OUTCOME_SPIKED;
}

/* The segment on `cell`, 0 for the head, or -1. */
int sw_snake_find (SwSnake snake, SwCell cell);

/* Gives MOVED, REVERSED, HIT_EDGE or HIT_BODY, and the cell that the move leads to. */
SwOutcome sw_snake_probe (const SwGrid *grid, SwSnake snake, SwDirection move, SwCell *target);

/* Writes the snake with its head on `target` to `cells`, which may be the snake's own, and returns
 * the new length. */
int sw_snake_advance (SwSnake snake, SwCell target, bool grows, SwCell *cells);
