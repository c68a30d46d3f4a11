#include "widgets/board-card.h"

#include "widgets/measure.h"

#include <stdbool.h>

#define PLACEMENT_KEY "sw-placement"
#define TOP_GAP 12

typedef struct
{
  GtkWidget *board;
  GtkWidget *refuge; /* may be NULL */
  bool at_top;
} Placement;

static Placement *
get_placement (GtkWidget *card)
{
  return g_object_get_data (G_OBJECT (card), PLACEMENT_KEY);
}

static GdkRectangle
get_bounds (GtkWidget *widget, GtkWidget *overlay)
{
  graphene_rect_t bounds;

  if (!gtk_widget_compute_bounds (widget, overlay, &bounds))
    g_return_val_if_reached ((GdkRectangle){ 0 });

  return (GdkRectangle){ (int) bounds.origin.x, (int) bounds.origin.y, (int) bounds.size.width,
                         (int) bounds.size.height };
}

/* In the middle of the bottom of `room`. A card that needs more juts out at the sides and top. */
static GdkRectangle
stand_in (GtkWidget *card, GdkRectangle room, bool spreads)
{
  const SwRequest wanted = sw_measure (card, GTK_ORIENTATION_HORIZONTAL, -1);
  const int width = MAX (wanted.minimum, spreads ? room.width : MIN (wanted.natural, room.width));
  const int height = sw_measure (card, GTK_ORIENTATION_VERTICAL, width).minimum;

  return (GdkRectangle){ room.x + (room.width - width) / 2, room.y + room.height - height, width,
                         height };
}

/* The card fills the refuge. Below the board it reaches up to that, so that the pad is covered and
 * not cut in half. */
static GdkRectangle
take_refuge (GtkWidget *card, GdkRectangle refuge, GdkRectangle board)
{
  const int board_end = board.y + board.height;
  GdkRectangle area = stand_in (card, refuge, true);
  const int top = refuge.y >= board_end ? board_end : refuge.y;

  if (area.y > top)
    {
      area.height += area.y - top;
      area.y = top;
    }

  return area;
}

/* Or bits of it would show round the card, and Tab would stop under that. It keeps its room. */
static void
show_refuge (const Placement *placement, bool shown)
{
  if (placement->refuge != NULL)
    gtk_widget_set_child_visible (placement->refuge, shown);
}

static gboolean
get_area (GtkWidget *overlay, GtkWidget *card, GdkRectangle *area)
{
  const Placement *placement = get_placement (card);
  const GdkRectangle board = get_bounds (placement->board, overlay);

  *area = stand_in (card, board, false);

  const bool retreats = placement->refuge != NULL && 2 * area->height > board.height;

  show_refuge (placement, !retreats);
  if (retreats)
    *area = take_refuge (card, get_bounds (placement->refuge, overlay), board);
  else if (placement->at_top || area->height > board.height)
    area->y = MIN (board.y + TOP_GAP, gtk_widget_get_height (overlay) - area->height);

  return TRUE;
}

void
sw_board_card_attach (GtkWidget *card, GtkWidget *board)
{
  const Placement placement = { board };

  g_object_set_data_full (G_OBJECT (card), PLACEMENT_KEY, g_memdup2 (&placement, sizeof placement),
                          g_free);
  g_signal_connect (gtk_widget_get_parent (card), "get-child-position", G_CALLBACK (get_area),
                    NULL);
}

void
sw_board_card_set_refuge (GtkWidget *card, GtkWidget *refuge)
{
  get_placement (card)->refuge = refuge;
}

void
sw_board_card_avoid (GtkWidget *card, const SwGrid *grid, SwCell cell)
{
  get_placement (card)->at_top = 2 * sw_grid_y (grid, cell) >= grid->rows;
  gtk_widget_queue_allocate (gtk_widget_get_parent (card));
}

void
sw_board_card_hide (GtkWidget *card, GtkWidget *board)
{
  if (gtk_widget_get_focus_child (card) != NULL)
    gtk_widget_grab_focus (board);
  gtk_widget_set_visible (card, FALSE);
  show_refuge (get_placement (card), true);
}
