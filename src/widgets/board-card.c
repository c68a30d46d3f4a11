#include "widgets/board-card.h"

#include "widgets/measure.h"

static gboolean
get_area (GtkWidget *overlay, GtkWidget *card, GdkRectangle *area, GtkWidget *board)
{
  const int room = gtk_widget_get_width (overlay);

  /* With large text the card can need more than there is. It then juts out evenly. */
  area->width = MAX (room, sw_measure (card, GTK_ORIENTATION_HORIZONTAL, -1).minimum);
  area->x = (room - area->width) / 2;
  area->height = MAX (sw_measure (card, GTK_ORIENTATION_VERTICAL, area->width).minimum,
                      gtk_widget_get_height (board));
  area->y = MIN (0, gtk_widget_get_height (overlay) - area->height);
  return TRUE;
}

void
sw_board_card_attach (GtkWidget *card, GtkWidget *board)
{
  g_signal_connect_object (gtk_widget_get_parent (card), "get-child-position",
                           G_CALLBACK (get_area), board, G_CONNECT_DEFAULT);
}

void
sw_board_card_avoid (GtkWidget *card, const SwGrid *grid, SwCell cell)
{
  const bool is_low = 2 * sw_grid_y (grid, cell) >= grid->rows;

  gtk_widget_set_valign (card, is_low ? GTK_ALIGN_START : GTK_ALIGN_END);
}

void
sw_board_card_hide (GtkWidget *card, GtkWidget *board)
{
  if (gtk_widget_get_focus_child (card) != NULL)
    gtk_widget_grab_focus (board);
  gtk_widget_set_visible (card, FALSE);
}
