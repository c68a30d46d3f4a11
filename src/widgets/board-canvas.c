#include "widgets/board-canvas.h"

void
sw_board_canvas_clear (SwBoardCanvas *self)
{
  for (int i = 0; self->tiles != NULL && i < sw_tiles_get_count (self->tiles); i++)
    g_clear_pointer (&self->nodes[i], gsk_render_node_unref);

  g_clear_pointer (&self->nodes, g_free);
  g_clear_pointer (&self->tiles, sw_tiles_free);
}

void
sw_board_canvas_prepare (SwBoardCanvas *self, const SwGrid *grid, SwLayout layout,
                         const SwPalette *palette, int scale)
{
  if (self->tiles != NULL && palette == self->palette && scale == self->scale
      && grid->cols == self->grid.cols && grid->rows == self->grid.rows
      && layout.cell == self->layout.cell && layout.left == self->layout.left
      && layout.top == self->layout.top)
    return;

  sw_board_canvas_clear (self);

  /* GTK rounds a fractional scale up, so any scale above 1 may be one. */
  *self = (SwBoardCanvas){ *grid, layout, palette, scale, sw_tiles_new (grid, layout, scale > 1) };
  self->nodes = g_new0 (GskRenderNode *, sw_tiles_get_count (self->tiles));
}

static GskRenderNode *
paint_tile (const SwBoardCanvas *self, int tile)
{
  const cairo_rectangle_int_t area = sw_tiles_get_area (self->tiles, tile);
  const graphene_rect_t bounds =
      GRAPHENE_RECT_INIT ((float) area.x, (float) area.y, (float) area.width, (float) area.height);
  GskRenderNode *node = gsk_cairo_node_new (&bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  sw_tiles_paint (self->tiles, tile, cr, self->palette);
  cairo_destroy (cr);
  return node;
}

void
sw_board_canvas_snapshot (SwBoardCanvas *self, const GArray *sprites, GtkSnapshot *snapshot)
{
  const int count = sw_tiles_get_count (self->tiles);

  sw_tiles_update (self->tiles, sprites);
  for (int i = 0; i < count; i++)
    if (sw_tiles_has_changed (self->tiles, i))
      {
        g_clear_pointer (&self->nodes[i], gsk_render_node_unref);
        self->nodes[i] = paint_tile (self, i);
      }

  GskRenderNode *all = gsk_container_node_new (self->nodes, count);

  gtk_snapshot_append_node (snapshot, all);
  gsk_render_node_unref (all);
}
