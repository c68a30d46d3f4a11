/* The star that a level awards, `size` across and centred on (x, y). Any thread may paint one. */
#pragma once

#include "render/palette.h"

void sw_star_paint (cairo_t *cr, const SwPalette *palette, double x, double y, double size);

/* One that has not been earned: an outline, so that the two differ without colour. */
void sw_star_paint_hollow (cairo_t *cr, const SwPalette *palette, double x, double y, double size);
