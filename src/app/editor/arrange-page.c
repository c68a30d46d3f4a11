#include "app/editor/arrange-page.h"

#include "app/editor/bindings.h"
#include "app/editor/level-row.h"
#include "model/editor/changes.h"
#include "model/editor/deletion.h"
#include "model/editor/own-packs.h"
#include "model/playlist.h"

#include <glib/gi18n.h>

struct _SwArrangePage
{
  SwPage parent_instance;

  GtkStack *stack;
  GtkWidget *list;
  GtkSingleSelection *selection;

  /* One plain object for each place in the pack. The levels move and the places stay, so the list
   * keeps its scroll position and its rows. */
  GListStore *places;

  GQueue deletions; /* the latest first */
};

G_DEFINE_FINAL_TYPE (SwArrangePage, sw_arrange_page, SW_TYPE_PAGE)

static const SwBinding KEYS[] = {
  { "<Alt>Up", "arrange.up", N_ ("Move the level up") },
  { "<Alt>Down", "arrange.down", N_ ("Move the level down") },
  { "<Control>d", "arrange.duplicate", N_ ("Duplicate the level") },
  { "<Control>n", "arrange.new", N_ ("New level") },
  { 0 },
};

static SwPackEntry *
get_entry (SwArrangePage *self)
{
  return sw_page_get_subject (SW_PAGE (self));
}

static const SwPack *
get_pack (SwArrangePage *self)
{
  return sw_pack_entry_get_pack (get_entry (self));
}

static SwLibrary *
get_library (SwArrangePage *self)
{
  return sw_services_get (sw_page_get_services (SW_PAGE (self)), SW_TYPE_LIBRARY);
}

/* Negative when the pack is empty. */
static int
get_selected (SwArrangePage *self)
{
  return (int) gtk_single_selection_get_selected (self->selection);
}

static void
update_actions (SwArrangePage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const int index = get_selected (self);
  const int size = sw_pack_get_size (get_pack (self));

  gtk_widget_action_set_enabled (widget, "arrange.up", index > 0);
  gtk_widget_action_set_enabled (widget, "arrange.down", index >= 0 && index + 1 < size);
  gtk_widget_action_set_enabled (widget, "arrange.duplicate",
                                 index >= 0 && size < SW_MAX_PACK_LEVELS);
  gtk_widget_action_set_enabled (widget, "arrange.delete", index >= 0);
  gtk_widget_action_set_enabled (widget, "arrange.edit", index >= 0);
}

static void
on_pack_changed (SwArrangePage *self)
{
  const guint size = (guint) sw_pack_get_size (get_pack (self));
  const guint before = g_list_model_get_n_items (G_LIST_MODEL (self->places));
  const guint kept = MIN (size, before);
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);

  while (kept + added->len < size)
    g_ptr_array_add (added, g_object_new (G_TYPE_OBJECT, NULL));

  g_list_store_splice (self->places, kept, before - kept, added->pdata, added->len);
  gtk_stack_set_visible_child_name (self->stack, size > 0 ? "levels" : "empty");
  sw_page_set_titles (SW_PAGE (self), sw_pack_entry_get_title (get_entry (self)),
                      _ ("Arrange Levels"));
  update_actions (self);
}

/* GTK 4.8 has no call that focuses an item of a list. */
static void
focus_selected (SwArrangePage *self)
{
  for (GtkWidget *item = gtk_widget_get_first_child (self->list); item != NULL;
       item = gtk_widget_get_next_sibling (item))
    {
      GtkWidget *row = gtk_widget_get_first_child (item);

      if (SW_IS_LEVEL_ROW (row)
          && (int) sw_level_row_get_position (SW_LEVEL_ROW (row)) == get_selected (self))
        gtk_widget_grab_focus (item);
    }
}

static void
select_level (SwArrangePage *self, int index)
{
  gtk_single_selection_set_selected (self->selection, (guint) index);
  gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", index);
  if (gtk_widget_get_focus_child (self->list) != NULL)
    focus_selected (self);
}

static void
move_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwArrangePage *self = SW_ARRANGE_PAGE (widget);
  guint from = (guint) get_selected (self);
  guint to = g_str_equal (name, "arrange.up") ? from - 1 : from + 1;

  if (parameter != NULL)
    g_variant_get (parameter, "(uu)", &from, &to);
  if (MAX (from, to) >= (guint) sw_pack_get_size (get_pack (self)))
    return;

  sw_own_pack_move (get_library (self), get_entry (self), (int) from, (int) to);
  select_level (self, (int) to);
}

static void
duplicate_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwArrangePage *self = SW_ARRANGE_PAGE (widget);
  const int index = get_selected (self);
  g_autoptr (SwLevel) copy = sw_level_duplicate (sw_pack_get_level (get_pack (self), index));

  sw_own_pack_splice (get_library (self), get_entry (self), index + 1, false, copy);
  select_level (self, index + 1);
}

static void
on_undo_clicked (GObject *toast)
{
  sw_deletion_undo (g_object_get_data (toast, "deletion"));
}

static void
delete_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwArrangePage *self = SW_ARRANGE_PAGE (widget);
  SwDeletion *deletion =
      sw_deletion_new (get_library (self), get_entry (self), get_selected (self));
  g_autofree char *text = g_strdup_printf (
      _ ("“%s” deleted"), sw_level_get_shown_title (sw_deletion_get_level (deletion)));
  AdwToast *toast = sw_navigator_toast (self, text, _ ("Undo"));

  g_queue_push_head (&self->deletions, deletion);

  /* The toast may outlive the page. */
  g_object_set_data_full (G_OBJECT (toast), "deletion", g_object_ref (deletion), g_object_unref);
  g_signal_connect (toast, "button-clicked", G_CALLBACK (on_undo_clicked), NULL);
}

/* Passes over those that their toast has undone. */
static void
undo_latest_deletion (SwArrangePage *self)
{
  int index = -1;

  while (index < 0 && !g_queue_is_empty (&self->deletions))
    {
      g_autoptr (SwDeletion) deletion = g_queue_pop_head (&self->deletions);

      index = sw_deletion_undo (deletion);
    }

  if (index >= 0)
    select_level (self, index);
}

static void
on_activated (SwArrangePage *self, guint position)
{
  g_autoptr (SwPlaylist) playlist = sw_playlist_new (get_pack (self), (int) position);

  sw_navigator_push (self, "editor", playlist);
}

static void
edit_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwArrangePage *self = SW_ARRANGE_PAGE (widget);

  on_activated (self, (guint) get_selected (self));
}

static void
new_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sw_navigator_push (widget, "editor", get_entry (SW_ARRANGE_PAGE (widget)));
}

static void
on_setup (SwArrangePage *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, sw_level_row_new (get_entry (self), item));
}

static void
sw_arrange_page_entered (SwPage *page)
{
  SwArrangePage *self = SW_ARRANGE_PAGE (page);

  /* A page above may have removed the pack, and nothing done here would be kept. */
  if (sw_library_has_removed (get_library (self), get_entry (self)))
    {
      sw_navigator_pop (self);
      return;
    }

  gtk_widget_child_focus (GTK_WIDGET (self->stack), GTK_DIR_TAB_FORWARD);
  focus_selected (self);
}

/* A held Delete would empty the pack. */
static bool
sw_arrange_page_key_pressed (SwPage *page, const SwKey *key)
{
  if (key->command == SW_COMMAND_UNDO)
    undo_latest_deletion (SW_ARRANGE_PAGE (page));
  else if (key->keyval == GDK_KEY_Delete && !key->repeated)
    gtk_widget_activate_action (GTK_WIDGET (page), "arrange.delete", NULL);
  else
    return false;

  return true;
}

static void
sw_arrange_page_list_shortcuts (SwPage *page, SwShortcuts *shortcuts)
{
  sw_shortcuts_add_group (shortcuts, _ ("Arrange Levels"));
  sw_shortcuts_add (shortcuts, _ ("Edit the level"), "Return");
  sw_shortcuts_add (shortcuts, _ ("Delete the level"), "Delete");
  sw_shortcuts_add (shortcuts, _ ("Bring back a deleted level"), "<Control>z");
  sw_bindings_list (KEYS, shortcuts);
}

static void
sw_arrange_page_constructed (GObject *object)
{
  SwArrangePage *self = SW_ARRANGE_PAGE (object);

  G_OBJECT_CLASS (sw_arrange_page_parent_class)->constructed (object);

  self->places = g_list_store_new (G_TYPE_OBJECT);
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (self->places));
  g_signal_connect_object (get_entry (self), "changed", G_CALLBACK (on_pack_changed), self,
                           G_CONNECT_SWAPPED);
  on_pack_changed (self);
}

static void
sw_arrange_page_dispose (GObject *object)
{
  SwArrangePage *self = SW_ARRANGE_PAGE (object);

  g_clear_object (&self->places);
  g_queue_clear_full (&self->deletions, g_object_unref);

  G_OBJECT_CLASS (sw_arrange_page_parent_class)->dispose (object);
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "arrange.up", NULL, move_action);
  gtk_widget_class_install_action (widget_class, "arrange.down", NULL, move_action);
  gtk_widget_class_install_action (widget_class, "arrange.move", "(uu)", move_action);
  gtk_widget_class_install_action (widget_class, "arrange.duplicate", NULL, duplicate_action);
  gtk_widget_class_install_action (widget_class, "arrange.delete", NULL, delete_action);
  gtk_widget_class_install_action (widget_class, "arrange.edit", NULL, edit_action);
  gtk_widget_class_install_action (widget_class, "arrange.new", NULL, new_action);

  sw_bindings_install (KEYS, widget_class);
}

static void
sw_arrange_page_class_init (SwArrangePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SwPageClass *page_class = SW_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = sw_arrange_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = sw_arrange_page_dispose;
  page_class->entered = sw_arrange_page_entered;
  page_class->key_pressed = sw_arrange_page_key_pressed;
  page_class->list_shortcuts = sw_arrange_page_list_shortcuts;
  install_actions (widget_class);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/editor/arrange-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SwArrangePage, stack);
  gtk_widget_class_bind_template_child (widget_class, SwArrangePage, list);
  gtk_widget_class_bind_template_child (widget_class, SwArrangePage, selection);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, update_actions);
}

static void
sw_arrange_page_init (SwArrangePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
