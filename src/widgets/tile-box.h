/* Lays its children out in equal cells, with as many to a row as fit. The CSS "min-width" of the
 * children sets how narrow a cell may get with text of the usual size, and their margins the gaps.
 * "max-columns" keeps a few children spread over a wide box.
 *
 * It stands in for GtkFlowBox, which in GTK 4.8 never returns from an Up or Down key that comes
 * before its first layout. */
#pragma once

#include <gtk/gtk.h>

#define SW_TYPE_TILE_BOX (sw_tile_box_get_type ())
G_DECLARE_FINAL_TYPE (SwTileBox, sw_tile_box, SW, TILE_BOX, GtkWidget)

void sw_tile_box_append (SwTileBox *self, GtkWidget *child);
void sw_tile_box_clear (SwTileBox *self);

/* How many cells of the least width `narrowest` go across `width`. Larger text makes them fewer,
 * but never makes `parent` need more room. */
int sw_tile_count_columns (GtkWidget *parent, int width, int narrowest);

/* Puts `child` in `cell`, whose x counts from the side on which reading starts. */
void sw_tile_allocate (GtkWidget *child, GtkAllocation cell);
