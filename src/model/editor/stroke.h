/* What a click or a drag on the board does to a level. Pure functions.
 *
 * A stroke is always applied afresh to the level as it was before the press, so a drag that turns
 * back leaves no trace. */
#pragma once

#include "core/level.h"

typedef enum
{
  SW_TOOL_WALL,
  SW_TOOL_SPIKE,
  SW_TOOL_APPLE,
  SW_TOOL_SNAKE,
  SW_TOOL_MOVE,
  SW_TOOL_ERASE,
} SwTool;

#define SW_N_TOOLS 6

typedef struct
{
  SwTool tool;
  const SwCell *cells; /* from the one that was pressed, each next to the one before */
  int n_cells;
  bool released; /* only then is a stroke of one cell known to be a click */
} SwStroke;

/* The result is always valid, though it may be without apples. */
SwLevel *sw_stroke_apply (const SwStroke *stroke, const SwLevel *before);
