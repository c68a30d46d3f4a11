/* Cuts frames into square tiles and tells which of them changed, so that a widget paints only
 * those again. One thread at a time. */
#pragma once

#include "render/sprite.h"

typedef struct SwTiles SwTiles;

/* Covers a board and its margin. `layout` must be in whole pixels. On a screen with a fractional
 * scale, tiles that only touch leave a hairline between them; with `overlap`, each reaches a pixel
 * under the next. */
SwTiles *sw_tiles_new (const SwGrid *grid, SwLayout layout, bool overlap);
void sw_tiles_free (SwTiles *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwTiles, sw_tiles_free)

int sw_tiles_get_count (const SwTiles *self);
cairo_rectangle_int_t sw_tiles_get_area (const SwTiles *self, int tile);

/* Takes a copy of the next frame. */
void sw_tiles_update (SwTiles *self, const GArray *sprites);

/* Whether the last update changed the tile. The first changes all of them. */
bool sw_tiles_has_changed (const SwTiles *self, int tile);

/* Touches nothing outside the tile's area. Tiles go on top of one another in their order. */
void sw_tiles_paint (const SwTiles *self, int tile, cairo_t *cr, const SwPalette *palette);
