#include "widgets/history.h"

#include "widgets/card-grid.h"
#include "widgets/history-chip.h"

#define MAX_COLUMNS 4

struct _SwHistory
{
  AdwBin parent_instance;

  SwCardGrid *grid;

  SwMoveList *list;
  char *action_name;
  bool dims_undone;
  SwChipRoom room;
};

G_DEFINE_FINAL_TYPE (SwHistory, sw_history, ADW_TYPE_BIN)

typedef enum
{
  PROP_ACTION_NAME = 1,
  PROP_DIMS_UNDONE,
} Property;

static void
on_clicked (SwHistory *self, SwHistoryChip *chip)
{
  gtk_widget_activate_action (GTK_WIDGET (self), self->action_name, "i",
                              sw_history_chip_get_index (chip));
}

static GtkWidget *
make_chip (gpointer self)
{
  GtkWidget *chip = sw_history_chip_new ();

  g_signal_connect_swapped (chip, "clicked", G_CALLBACK (on_clicked), self);
  return chip;
}

static void
show_cursor (SwHistory *self, SwHistoryChip *chip)
{
  const int ahead = sw_history_chip_get_index (chip) - sw_move_list_get_cursor (self->list);

  sw_history_chip_set_look (chip, ahead == 0, ahead > 0 && self->dims_undone);
}

static void
bind_chip (gpointer data, GtkWidget *chip, int index)
{
  SwHistory *self = data;
  const SwListedMove move = sw_move_list_get (self->list, index);

  sw_history_chip_set_move (SW_HISTORY_CHIP (chip), &move, self->room);
  show_cursor (self, SW_HISTORY_CHIP (chip));
}

static void
on_changed (SwHistory *self)
{
  const int count = sw_move_list_count (self->list);

  /* Two digits at least, so that nothing shifts in a game of the usual length. */
  self->room = (SwChipRoom){ MAX (g_snprintf (NULL, 0, "%d", count - 1), 2),
                             sw_move_list_has_notes (self->list) };
  sw_card_grid_set_count (self->grid, count);
}

static void
on_cursor_moved (SwHistory *self)
{
  for (GtkWidget *chip = gtk_widget_get_first_child (GTK_WIDGET (self->grid)); chip != NULL;
       chip = gtk_widget_get_next_sibling (chip))
    show_cursor (self, SW_HISTORY_CHIP (chip));

  sw_card_grid_set_cursor (self->grid, sw_move_list_get_cursor (self->list));
}

static void
sw_history_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ACTION_NAME)
    SW_HISTORY (object)->action_name = g_value_dup_string (value);
  else
    SW_HISTORY (object)->dims_undone = g_value_get_boolean (value);
}

static void
sw_history_dispose (GObject *object)
{
  SwHistory *self = SW_HISTORY (object);

  g_clear_object (&self->list);
  g_clear_pointer (&self->action_name, g_free);

  G_OBJECT_CLASS (sw_history_parent_class)->dispose (object);
}

static void
sw_history_class_init (SwHistoryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;

  object_class->set_property = sw_history_set_property;
  object_class->dispose = sw_history_dispose;
  g_object_class_install_property (object_class, PROP_ACTION_NAME,
                                   g_param_spec_string ("action-name", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_DIMS_UNDONE,
                                   g_param_spec_boolean ("dims-undone", NULL, NULL, TRUE, flags));

  g_type_ensure (SW_TYPE_CARD_GRID);

  gtk_widget_class_set_css_name (widget_class, "history");
  gtk_widget_class_set_template_from_resource (widget_class, "/org/snakewise/Snakewise/history.ui");
  gtk_widget_class_bind_template_child (widget_class, SwHistory, grid);
}

static void
sw_history_init (SwHistory *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->list = sw_move_list_new ();
  g_signal_connect_object (self->list, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->list, "cursor-moved", G_CALLBACK (on_cursor_moved), self,
                           G_CONNECT_SWAPPED);
  sw_card_grid_set_source (self->grid, (SwCardSource){ make_chip, bind_chip, self });
  sw_card_grid_set_max_columns (self->grid, MAX_COLUMNS);
  on_changed (self);
}

SwMoveList *
sw_history_get_list (SwHistory *self)
{
  return self->list;
}
