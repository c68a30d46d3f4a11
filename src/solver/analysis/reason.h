/* Why a mistake is one. Pure functions, quick enough for the main thread. */
#pragma once

#include "solver/analysis/grades.h"
#include "solver/analysis/prospects.h"

typedef enum
{
  SW_REASON_NONE, /* the move is no mistake */

  /* No win exists after the move. */
  SW_REASON_UNSOLVABLE, /* none did before it either */
  SW_REASON_SPIKE,
  SW_REASON_NO_ROOM,
  SW_REASON_LAST_MEAL, /* there is no way back from the one apple */
  SW_REASON_DEAD_END,  /* the snake stops within `steps` */
  SW_REASON_SHUTS_OFF, /* the first of the apples */
  SW_REASON_RIVALS,    /* either of the two apples shuts off the other */
  SW_REASON_TOO_SOON,  /* the move ate an apple that the best line leaves for later */
  SW_REASON_TANGLE,

  /* The best win gets `steps` longer. The apple is the one that the snake is now heading for. */
  SW_REASON_WRONG_APPLE,
  SW_REASON_LONG_WAY,
  SW_REASON_WRONG_SIDE,
  SW_REASON_OWN_WAY,

  SW_REASON_TOO_SLOW, /* only a bound is known, and it is over the limit */
} SwReasonKind;

typedef struct
{
  SwReasonKind kind;
  SwAppleSet apples; /* those that it is about */
  int steps;
  SwRegion trap; /* for a snake that is shut in, the cells that are left to it */
} SwReason;

SwReason sw_analysis_explain (const SwAnalysis *self, int move, int limit);
