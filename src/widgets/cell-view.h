/* A scrollable grid of equal cells, which has widgets only for the cells in view. GTK's list and
 * grid views keep up to 200 widgets whatever their size, which takes several frames to fill.
 *
 * Cells are known by their index. The arrow, page, Home and End keys move the focus among them, and
 * Tab leaves. The "max-columns" property is 1 by default. Main thread only. */
#pragma once

#include <gtk/gtk.h>

#define SW_TYPE_CELL_VIEW (sw_cell_view_get_type ())
G_DECLARE_FINAL_TYPE (SwCellView, sw_cell_view, SW, CELL_VIEW, GtkWidget)

typedef struct
{
  GtkWidget *(*make) (gpointer data);
  void (*bind) (gpointer data, GtkWidget *cell, int index);
  gpointer data; /* must last as long as the view is shown */
} SwCellSource;

/* Call it once, before there are any cells. */
void sw_cell_view_set_source (SwCellView *self, SwCellSource source);

/* There are now `count` cells, and those from `first_changed` on are to be bound again. */
void sw_cell_view_update (SwCellView *self, int count, int first_changed);

/* Scrolls to a cell if it is out of view. It is also where the focus comes in from then on. */
void sw_cell_view_reveal (SwCellView *self, int index);
