/* Paints the best finish that was still possible after each move, against the lines of the stars.
 */
#pragma once

#include "render/palette.h"
#include "widgets/replay/chart-scale.h"

#include <pango/pangocairo.h>

/* `ink` is the colour of text, which is set with `layout`. */
void sw_chart_paint (const SwChart *chart, cairo_t *cr, const SwPalette *palette, SwColor ink,
                     PangoLayout *layout);
