/* Why a mistake is one. Pure functions, quick enough for the main thread. */
#pragma once

#include "solver/analysis/grades.h"

typedef enum
{
  SW_REASON_NONE, /* the move is no mistake */

  /* No win exists after the move. */
  SW_REASON_UNSOLVABLE, /* none did before it either */
  SW_REASON_SPIKE,
  SW_REASON_NO_ROOM,
  SW_REASON_DEAD_END,  /* there is no way back from the apple on `cell` */
  SW_REASON_SHUTS_OFF, /* the apple on `cell` */
  SW_REASON_TANGLE,

  /* The best win gets longer. `cell` is the apple that the snake is now heading for. */
  SW_REASON_WRONG_APPLE,
  SW_REASON_LONG_WAY,
  SW_REASON_WRONG_SIDE,
  SW_REASON_OWN_WAY,

  SW_REASON_TOO_SLOW, /* only a bound is known, and it is over the limit */
} SwReasonKind;

typedef struct
{
  SwReasonKind kind;
  SwCell cell; /* what to point at on the board, or SW_NO_CELL */
  int cost;
} SwReason;

SwReason sw_analysis_explain (const SwAnalysis *self, int move, int limit);
