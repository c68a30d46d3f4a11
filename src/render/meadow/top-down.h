/* Meadow from straight above, with cairo. It draws the minimap, and the game itself where there is
 * no OpenGL. A pure function. */
#pragma once

#include "render/meadow/frame.h"

#include <cairo.h>

typedef enum
{
  /* A disc round the snake, with a plain symbol for each thing, turned as the camera is. */
  SW_TOP_DOWN_MAP,

  /* The whole surface, in full detail, with north up. The camera sets the middle and the scale. */
  SW_TOP_DOWN_SCENE,
} SwTopDownStyle;

/* From the snake's head to the edge of the map. */
#define SW_TOP_DOWN_MAP_REACH 36.0

void sw_meadow_paint_top_down (cairo_t *cr, const SwMeadowFrame *frame, SwTopDownStyle style,
                               double width, double height);
