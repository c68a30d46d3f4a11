#include "app/replays/replays-page.h"

#include "app/dialogs.h"
#include "app/replay/sharing.h"
#include "app/replays/row.h"
#include "model/shelf/shelf.h"
#include "widgets/card-grid.h"
#include "widgets/tile-box.h"

#include <glib/gi18n.h>

struct _SwReplaysPage
{
  SwPage parent_instance;

  GtkWidget *tools;
  GtkEditable *search;
  GtkDropDown *filters;
  GtkDropDown *orders;
  GtkStack *views;
  SwCardGrid *list;

  SwShelf *shelf;
  GtkFilterListModel *shown; /* the list's model: sorted, and then filtered */
  char *query;
};

G_DEFINE_FINAL_TYPE (SwReplaysPage, sw_replays_page, SW_TYPE_PAGE)

static const SwLevel *
get_level (SwReplaysPage *self)
{
  SwPlaylist *playlist = sw_page_get_subject (SW_PAGE (self));

  return playlist != NULL ? sw_playlist_get_level (playlist) : NULL;
}

static void
update_view (SwReplaysPage *self)
{
  const guint count = g_list_model_get_n_items (G_LIST_MODEL (self->shown));
  const bool has_any = g_list_model_get_n_items (sw_shelf_get_items (self->shelf)) > 0;
  const SwLevel *level = get_level (self);
  const char *empty_view = sw_shelf_is_loading (self->shelf) ? "loading"
                           : has_any                         ? "no-match"
                                                             : "empty";
  g_autofree char *subtitle =
      g_strdup_printf (level != NULL ? ngettext ("%u attempt", "%u attempts", count)
                                     : ngettext ("%u replay", "%u replays", count),
                       count);
  const char *title = _ ("Replays");

  if (level != NULL)
    title = level->title != NULL ? level->title : _ ("Untitled Level");

  sw_page_set_titles (SW_PAGE (self), title, has_any ? subtitle : NULL);
  gtk_stack_set_visible_child_name (self->views, count > 0 ? "list" : empty_view);
  gtk_widget_set_visible (self->tools, has_any);
}

static gboolean
match (gpointer item, gpointer data)
{
  const SwReplaysPage *self = data;

  return sw_shelf_item_matches (item, (SwShelfFilter) gtk_drop_down_get_selected (self->filters),
                                self->query);
}

static int
compare (gconstpointer a, gconstpointer b, gpointer order)
{
  return gtk_ordering_from_cmpfunc (
      sw_shelf_item_compare ((gpointer) a, (gpointer) b, (SwShelfOrder) GPOINTER_TO_UINT (order)));
}

static void
on_filter_changed (SwReplaysPage *self)
{
  if (self->shown == NULL)
    return;

  g_free (self->query);
  self->query = sw_shelf_fold (gtk_editable_get_text (self->search));
  gtk_filter_changed (gtk_filter_list_model_get_filter (self->shown), GTK_FILTER_CHANGE_DIFFERENT);
  sw_card_grid_set_cursor (self->list, 0);
}

static void
on_order_changed (SwReplaysPage *self)
{
  if (self->shown == NULL)
    return;

  g_autoptr (GtkSorter) sorter = GTK_SORTER (gtk_custom_sorter_new (
      compare, GUINT_TO_POINTER (gtk_drop_down_get_selected (self->orders)), NULL));

  gtk_sort_list_model_set_sorter (
      GTK_SORT_LIST_MODEL (gtk_filter_list_model_get_model (self->shown)), sorter);
  sw_card_grid_set_cursor (self->list, 0);
}

static void
release_shelf (gpointer shelf, GClosure *closure)
{
  g_object_unref (shelf);
}

static void
on_delete (SwReplaysPage *self, SwShelfItem *item)
{
  if (sw_shelf_item_is_best (item))
    {
      sw_navigator_toast (self, _ ("A best win is kept for ever"), NULL);
      return;
    }

  /* The toast may outlive the page, so it keeps the shelf. */
  g_signal_connect_data (sw_navigator_toast (self, _ ("Replay deleted"), _ ("Undo")),
                         "button-clicked", G_CALLBACK (sw_shelf_restore),
                         g_object_ref (self->shelf), release_shelf, G_CONNECT_SWAPPED);
  sw_shelf_remove (self->shelf, item);
}

static GtkWidget *
make_row (gpointer self)
{
  GtkWidget *row =
      sw_replay_row_new (sw_services_get (sw_page_get_services (SW_PAGE (self)), SW_TYPE_PARS),
                         get_level (self) == NULL);

  g_signal_connect_object (row, "delete", G_CALLBACK (on_delete), self, G_CONNECT_SWAPPED);
  return row;
}

static void
bind_row (gpointer self, GtkWidget *row, int index)
{
  g_autoptr (SwShelfItem) item =
      g_list_model_get_item (G_LIST_MODEL (SW_REPLAYS_PAGE (self)->shown), (guint) index);

  sw_replay_row_set_item (SW_REPLAY_ROW (row), item);
}

static void
on_items_changed (SwReplaysPage *self)
{
  sw_card_grid_set_count (self->list, (int) g_list_model_get_n_items (G_LIST_MODEL (self->shown)));
  update_view (self);
}

static void
on_imported (GObject *source, GAsyncResult *result, gpointer data)
{
  SwReplaysPage *self = SW_REPLAYS_PAGE (source);
  g_autoptr (GError) error = NULL;
  g_autoptr (SwRecording) recording = sw_recording_load_finish (result, &error);

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  if (recording == NULL)
    {
      sw_dialog_tell (self, _ ("Could Not Import the Replay"), error->message);
      return;
    }

  sw_share_keep (self, sw_page_get_services (SW_PAGE (self)), recording);
  sw_shelf_refresh (self->shelf);
}

static void
on_file_chosen (gpointer self, GFile *file, gpointer subject)
{
  sw_recording_load_async (file, self, on_imported, NULL);
}

static void
import_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sw_dialog_open_file (widget, _ ("Import a Replay"), on_file_chosen, NULL);
}

static void
search_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (SW_REPLAYS_PAGE (widget)->search));
}

static void
leave_search (SwReplaysPage *self)
{
  gtk_widget_child_focus (GTK_WIDGET (self->views), GTK_DIR_TAB_FORWARD);
}

static void
on_search_stopped (SwReplaysPage *self)
{
  gtk_editable_set_text (self->search, "");
  leave_search (self);
}

static bool
sw_replays_page_key_pressed (SwPage *page, const SwKey *key)
{
  SwReplaysPage *self = SW_REPLAYS_PAGE (page);
  GtkWidget *focused = gtk_widget_get_focus_child (GTK_WIDGET (self->list));
  const bool is_delete = key->keyval == GDK_KEY_Delete || key->keyval == GDK_KEY_KP_Delete;

  if (key->repeated)
    return false;

  if (is_delete && focused != NULL)
    sw_replay_row_delete (SW_REPLAY_ROW (focused));
  else if (key->command == SW_COMMAND_UNDO && sw_shelf_restore (self->shelf))
    sw_navigator_toast (self, _ ("Replay restored"), NULL);
  else
    return false;

  return true;
}

static void
sw_replays_page_list_shortcuts (SwPage *page, SwShortcuts *shortcuts)
{
  sw_shortcuts_add_group (shortcuts, _ ("Replays"));
  sw_shortcuts_add (shortcuts, _ ("Watch the replay"), "Return");
  sw_shortcuts_add (shortcuts, _ ("Delete the replay"), "Delete");
  sw_shortcuts_add (shortcuts, _ ("Undo a deletion"), "<Control>z");
  sw_shortcuts_add (shortcuts, _ ("Search"), "<Control>f");
  sw_shortcuts_add (shortcuts, _ ("Import a replay"), "<Control>i");
}

/* The list may fill a moment after the page opens, and must not then interrupt a search. What
 * stands in for an empty one takes the focus too, since the page's keys need it to be somewhere. */
static void
focus_list (SwReplaysPage *self)
{
  GtkWidget *views = GTK_WIDGET (self->views);

  if (gtk_widget_get_mapped (views) && gtk_widget_get_focus_child (self->tools) == NULL
      && gtk_widget_get_focus_child (views) == NULL)
    gtk_widget_child_focus (views, GTK_DIR_TAB_FORWARD);
}

static void
begin (SwReplaysPage *self)
{
  self->shelf = sw_shelf_new (sw_page_get_services (SW_PAGE (self)), get_level (self));
  self->query = g_strdup ("");
  self->shown =
      gtk_filter_list_model_new (G_LIST_MODEL (gtk_sort_list_model_new (
                                     g_object_ref (sw_shelf_get_items (self->shelf)), NULL)),
                                 GTK_FILTER (gtk_custom_filter_new (match, self, NULL)));

  on_order_changed (self);
  sw_card_grid_set_source (self->list, (SwCardSource){ make_row, bind_row, self });
  sw_card_grid_set_max_columns (self->list, 1);
  on_items_changed (self);
  gtk_widget_set_visible (GTK_WIDGET (self->search), get_level (self) == NULL);
  g_signal_connect_object (self->shown, "items-changed", G_CALLBACK (on_items_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->shelf, "loaded", G_CALLBACK (update_view), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->shelf, "loaded", G_CALLBACK (focus_list), self, G_CONNECT_SWAPPED);
}

static void
sw_replays_page_entered (SwPage *page)
{
  SwReplaysPage *self = SW_REPLAYS_PAGE (page);

  if (self->shelf == NULL)
    begin (self);

  sw_shelf_refresh (self->shelf);
  update_view (self);
  focus_list (self);
}

static void
sw_replays_page_dispose (GObject *object)
{
  SwReplaysPage *self = SW_REPLAYS_PAGE (object);

  g_clear_object (&self->shown);
  g_clear_object (&self->shelf);
  g_clear_pointer (&self->query, g_free);

  G_OBJECT_CLASS (sw_replays_page_parent_class)->dispose (object);
}

static void
sw_replays_page_class_init (SwReplaysPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SwPageClass *page_class = SW_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_replays_page_dispose;
  page_class->entered = sw_replays_page_entered;
  page_class->key_pressed = sw_replays_page_key_pressed;
  page_class->list_shortcuts = sw_replays_page_list_shortcuts;

  g_type_ensure (SW_TYPE_CARD_GRID);
  g_type_ensure (SW_TYPE_TILE_BOX);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/replays/replays-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SwReplaysPage, tools);
  gtk_widget_class_bind_template_child (widget_class, SwReplaysPage, search);
  gtk_widget_class_bind_template_child (widget_class, SwReplaysPage, filters);
  gtk_widget_class_bind_template_child (widget_class, SwReplaysPage, orders);
  gtk_widget_class_bind_template_child (widget_class, SwReplaysPage, views);
  gtk_widget_class_bind_template_child (widget_class, SwReplaysPage, list);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_order_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback (widget_class, leave_search);

  gtk_widget_class_install_action (widget_class, "replays.import", NULL, import_action);
  gtk_widget_class_install_action (widget_class, "replays.search", NULL, search_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_i, GDK_CONTROL_MASK, "replays.import",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "replays.search",
                                       NULL);
}

static void
sw_replays_page_init (SwReplaysPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
