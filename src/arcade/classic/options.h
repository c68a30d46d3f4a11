/* What the player may choose about a game of Classic. Plain values, usable from any thread. */
#pragma once

#include "core/grid.h"

#define SW_CLASSIC_MIN_SIDE 4
#define SW_CLASSIC_MAX_SIDE 50
#define SW_CLASSIC_MAX_CELLS 2500
#define SW_CLASSIC_MAX_FOODS 10
#define SW_CLASSIC_MIN_STEP_MS 20
#define SW_CLASSIC_MAX_STEP_MS 1000

typedef struct
{
  SwGrid grid;
  int step_ms;
  int n_foods;
  bool speeds_up;
  bool two_keys; /* left and right turn the snake, whichever way it faces */
} SwClassicOptions;

#define SW_CLASSIC_DEFAULT_OPTIONS                                                                 \
  ((SwClassicOptions){ .grid = { 20, 20, false }, .step_ms = 100, .n_foods = 1 })

bool sw_classic_options_equal (const SwClassicOptions *a, const SwClassicOptions *b);

/* The microseconds from one step to the next at this score. */
gint64 sw_classic_options_get_interval (const SwClassicOptions *options, int score);
