#include "widgets/history.h"

#include "widgets/history-chip.h"

struct _SwHistory
{
  AdwBin parent_instance;

  GtkGridView *grid;

  SwMoveList *list;
  char *action_name;
  guint scroll_source;
};

G_DEFINE_FINAL_TYPE (SwHistory, sw_history, ADW_TYPE_BIN)

static void
on_setup (SwHistory *self, GtkListItem *item)
{
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, sw_history_chip_new (self->list, self->action_name));
}

static void
on_bind (SwHistory *self, GtkListItem *item)
{
  GtkWidget *chip = gtk_list_item_get_child (item);

  /* A click must leave the focus on the board, or the arrow keys would go to the grid. */
  gtk_widget_set_focus_on_click (gtk_widget_get_parent (chip), FALSE);
  sw_history_chip_set_move (SW_HISTORY_CHIP (chip),
                            sw_move_item_get_move (gtk_list_item_get_item (item)));
}

static void
scroll_to_cursor (gpointer data)
{
  SwHistory *self = data;

  self->scroll_source = 0;
  gtk_widget_activate_action (GTK_WIDGET (self->grid), "list.scroll-to-item", "u",
                              sw_move_list_get_cursor (self->list));
}

/* The grid can scroll to an item only once it has been laid out with it, which an idle waits for.
 */
static void
on_cursor_changed (SwHistory *self)
{
  if (self->scroll_source == 0)
    self->scroll_source = g_idle_add_once (scroll_to_cursor, self);
}

static void
sw_history_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SW_HISTORY (object)->action_name = g_value_dup_string (value);
}

static void
sw_history_constructed (GObject *object)
{
  SwHistory *self = SW_HISTORY (object);
  g_autoptr (GtkNoSelection) selection =
      gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->list)));

  G_OBJECT_CLASS (sw_history_parent_class)->constructed (object);

  gtk_grid_view_set_model (self->grid, GTK_SELECTION_MODEL (selection));
}

static void
sw_history_dispose (GObject *object)
{
  SwHistory *self = SW_HISTORY (object);

  g_clear_handle_id (&self->scroll_source, g_source_remove);
  g_clear_object (&self->list);
  g_clear_pointer (&self->action_name, g_free);

  G_OBJECT_CLASS (sw_history_parent_class)->dispose (object);
}

static void
sw_history_class_init (SwHistoryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = sw_history_set_property;
  object_class->constructed = sw_history_constructed;
  object_class->dispose = sw_history_dispose;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_string ("action-name", NULL, NULL, NULL,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "history");
  gtk_widget_class_set_template_from_resource (widget_class, "/org/snakewise/Snakewise/history.ui");
  gtk_widget_class_bind_template_child (widget_class, SwHistory, grid);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
}

static void
sw_history_init (SwHistory *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->list = sw_move_list_new ();
  g_signal_connect_object (self->list, "notify::cursor", G_CALLBACK (on_cursor_changed), self,
                           G_CONNECT_SWAPPED);
}

SwMoveList *
sw_history_get_list (SwHistory *self)
{
  return self->list;
}
