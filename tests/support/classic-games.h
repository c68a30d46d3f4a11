/* Games of Classic for tests and benchmarks. */
#pragma once

#include "arcade/classic/replay.h"

/* The default options on another board. */
SwClassicOptions sw_test_classic_options (int cols, int rows);

/* The move that follows one fixed cycle through every cell. The board's rows must be even. */
SwDirection sw_test_classic_cycle_move (const SwClassicState *state);

/* A game that follows that cycle until it ends or has made `max_steps`. */
SwClassicReplay *sw_test_classic_play_cycle (const SwClassicOptions *options, guint64 seed,
                                             int max_steps);
