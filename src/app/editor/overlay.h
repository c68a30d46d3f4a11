/* Draws what the judge has found on the editor's board. */
#pragma once

#include "model/editor/judge.h"
#include "widgets/board.h"

/* The layers from this one up are left to the board's owner. */
#define SW_OVERLAY_N_LAYERS 3

/* What the author has asked to see. Errors and suggestions are always shown. */
typedef struct
{
  bool solution;
  int order;   /* which of the rating's apple orders it follows */
  int warning; /* the index of a finding, or -1 */
} SwOverlay;

void sw_overlay_show (const SwOverlay *overlay, SwJudge *judge, SwBoard *board);
