/* Turns the board's frames into render nodes, one for each tile. A tile that has not changed keeps
 * its node, which is how GTK knows to leave its pixels alone. Only the board includes this. */
#pragma once

#include <gtk/gtk.h>

#include "render/tiles.h"

/* All zeros is an empty canvas. */
typedef struct
{
  SwGrid grid;
  SwLayout layout;
  const SwPalette *palette;
  int scale;
  SwTiles *tiles;
  GskRenderNode **nodes;
} SwBoardCanvas;

void sw_board_canvas_clear (SwBoardCanvas *self);

/* Starts afresh if any of these differs from the last frame's. */
void sw_board_canvas_prepare (SwBoardCanvas *self, const SwGrid *grid, SwLayout layout,
                              const SwPalette *palette, int scale);
void sw_board_canvas_snapshot (SwBoardCanvas *self, const GArray *sprites, GtkSnapshot *snapshot);
