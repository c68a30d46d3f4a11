/* The rules of Classic. Play, replays and the autopilot all move through sw_classic_step(). Pure
 * functions on plain values.
 *
 * Replays hold only a seed and turns, so where a seed puts the food must never change. */
#pragma once

#include "arcade/classic/options.h"
#include "core/random.h"
#include "core/snake.h"

#define SW_CLASSIC_START_LENGTH 3

/* Over nine days at the usual speed, and few enough for any replay to fit the limit on files. */
#define SW_CLASSIC_MAX_STEPS 8000000

#define SW_CLASSIC_CELL_WORDS ((SW_CLASSIC_MAX_CELLS + 63) / 64)

typedef enum
{
  SW_CLASSIC_PLAYING,
  SW_CLASSIC_WON,
  SW_CLASSIC_HIT_EDGE,
  SW_CLASSIC_HIT_BODY,
  SW_CLASSIC_OUT_OF_STEPS,
} SwClassicStatus;

typedef struct
{
  SwClassicOptions options;
  SwRandom random;
  SwClassicStatus status;
  int steps; /* a fatal one counts, though the snake stays where it was */

  SwCell foods[SW_CLASSIC_MAX_FOODS];
  int n_foods; /* fewer than the options ask for only when no cell is free */

  SwDirection facing;
  int length;
  SwCell snake[SW_CLASSIC_MAX_CELLS];
  guint64 taken[SW_CLASSIC_CELL_WORDS]; /* a bit for each cell that holds the snake or food */
} SwClassicState;

static inline SwSnake
sw_classic_get_snake (const SwClassicState *state)
{
  return (SwSnake){ state->snake, state->length, state->facing };
}

static inline int
sw_classic_get_score (const SwClassicState *state)
{
  return state->length - SW_CLASSIC_START_LENGTH;
}

/* The score of a full board. */
static inline int
sw_classic_get_top_score (const SwClassicOptions *options)
{
  return sw_grid_size (&options->grid) - SW_CLASSIC_START_LENGTH;
}

/* The snake's head is in the middle of the board and faces right. */
void sw_classic_start (const SwClassicOptions *options, guint64 seed, SwClassicState *state);

/* HIT_EDGE and HIT_BODY end the game. REVERSED and OVER change nothing. */
SwOutcome sw_classic_step (SwClassicState *state, SwDirection move);
