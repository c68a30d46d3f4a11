#include "app/browser/pack-page.h"

#include "app/browser/level-list.h"
#include "app/browser/pack-commands.h"
#include "formats/text.h"
#include "widgets/browser/pack-card.h"
#include "widgets/star-row.h"
#include "widgets/style.h"
#include "widgets/tile-box.h"

#include <glib/gi18n.h>

struct _SwPackPage
{
  SwPage parent_instance;

  GtkLabel *total;
  GtkLabel *note;
  GtkEditable *search;
  GtkDropDown *show; /* its items are in the order of SwShow */
  SwLevelList *levels;

  SwPackEntry *entry;
  SwProgress *progress;
  GCancellable *loading; /* NULL once the pack's records are all there */
  int last_played;       /* as it was when the page was last entered */
};

G_DEFINE_FINAL_TYPE (SwPackPage, sw_pack_page, SW_TYPE_PAGE)

static const SwPack *
get_pack (SwPackPage *self)
{
  return sw_pack_entry_get_pack (self->entry);
}

static void
show_levels (SwPackPage *self)
{
  sw_level_list_show (self->levels, gtk_editable_get_text (self->search),
                      (SwShow) gtk_drop_down_get_selected (self->show));
}

static void
refresh (SwPackPage *self)
{
  const SwTally tally = sw_standing_in_pack (self->progress, self->entry);
  g_autofree char *solved = sw_tally_describe_solved (tally);
  const bool loaded = self->loading == NULL;

  sw_page_set_titles (SW_PAGE (self), sw_pack_entry_get_title (self->entry),
                      loaded ? solved : _ ("Counting stars…"));
  sw_label_print (self->total, _ ("%d / %d"), tally.stars, tally.levels * SW_MAX_STARS);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "pack.next-unsolved",
                                 loaded && tally.solved < tally.levels);
  show_levels (self);
}

static void
on_progress_changed (SwPackPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    refresh (self);
}

static void
on_records_loaded (GObject *progress, GAsyncResult *result, gpointer data)
{
  if (!sw_progress_load_finish (SW_PROGRESS (progress), result))
    return;

  SwPackPage *self = data;

  g_clear_object (&self->loading);
  refresh (self);
}

static void
show_note (SwPackPage *self)
{
  const SwPack *pack = get_pack (self);
  g_autofree char *author =
      pack->author != NULL ? g_strdup_printf (_ ("By %s"), pack->author) : NULL;
  g_autofree char *note =
      author != NULL ? g_strjoin (" · ", author, pack->note, NULL) : g_strdup (pack->note);
  g_autofree char *line = sw_text_dup_line (note != NULL ? note : "");

  gtk_label_set_text (self->note, line);
  gtk_widget_set_visible (GTK_WIDGET (self->note), note != NULL);
}

static void
on_pack_changed (SwPackPage *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  self->loading = g_cancellable_new ();
  sw_progress_load_async (self->progress, sw_pack_entry_get_boards (self->entry), false,
                          self->loading, on_records_loaded, self);

  sw_level_list_take_pack (self->levels, SW_PAGE (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "pack.export",
                                 sw_pack_get_size (get_pack (self)) > 0);
  show_note (self);
  refresh (self);
}

static void
on_filter_changed (SwPackPage *self)
{
  if (self->entry == NULL)
    return;

  show_levels (self);
  sw_level_list_set_current (self->levels, 0);
}

static void
focus_cards (SwPackPage *self)
{
  if (!sw_level_list_focus_current (self->levels))
    gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
on_search_stopped (SwPackPage *self)
{
  if (gtk_editable_get_text (self->search)[0] == '\0')
    sw_navigator_pop (self);
  else
    {
      gtk_editable_set_text (self->search, "");
      focus_cards (self);
    }
}

static void
play (SwPackPage *self, int index)
{
  g_autoptr (SwPlaylist) playlist = sw_playlist_new (get_pack (self), index);

  sw_level_list_set_current (self->levels, index);
  self->last_played = index;
  sw_navigator_push (self, "play", playlist);
}

static void
play_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  play (SW_PACK_PAGE (widget), g_variant_get_int32 (parameter));
}

static void
next_unsolved_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SwPackPage *self = SW_PACK_PAGE (widget);

  play (self, sw_standing_find_short_of (self->progress, self->entry,
                                         MAX (sw_level_list_get_current (self->levels), 0), 1));
}

/* The level that was played last is where the player wants to be, unless they have only looked at
 * something else since they last saw this page. */
static void
sw_pack_page_entered (SwPage *page)
{
  SwPackPage *self = SW_PACK_PAGE (page);
  SwServices *services = sw_page_get_services (page);
  const int last = sw_standing_find_last_played (services, self->entry);

  /* A second page of the same pack may have removed it, and nothing done here would be kept. */
  if (sw_library_has_removed (sw_services_get (services, SW_TYPE_LIBRARY), self->entry))
    {
      sw_navigator_pop (self);
      return;
    }

  refresh (self);
  if (last >= 0 && last != self->last_played)
    sw_level_list_set_current (self->levels, last);

  self->last_played = last;
  focus_cards (self);
}

static bool
sw_pack_page_key_pressed (SwPage *page, const SwKey *key)
{
  SwPackPage *self = SW_PACK_PAGE (page);

  if (key->keyval != GDK_KEY_Escape || gtk_editable_get_text (self->search)[0] == '\0')
    return false;

  on_search_stopped (self);
  return true;
}

static gboolean
focus_search (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SW_PACK_PAGE (widget)->search));
}

static void
on_search_started (SwPackPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_set_position (self->search, -1);
}

static void
sw_pack_page_list_shortcuts (SwPage *page, SwShortcuts *shortcuts)
{
  sw_shortcuts_add_group (shortcuts, _ ("Levels"));
  sw_shortcuts_add (shortcuts, _ ("Search by title"), "<Control>f");
  sw_shortcuts_add (shortcuts, _ ("Play the next unsolved level"), "<Control>n");
  sw_shortcuts_add (shortcuts, _ ("More for this level"), "<Shift>F10");
}

static void
sw_pack_page_constructed (GObject *object)
{
  SwPackPage *self = SW_PACK_PAGE (object);

  G_OBJECT_CLASS (sw_pack_page_parent_class)->constructed (object);

  self->entry = sw_page_get_subject (SW_PAGE (self));
  self->progress = sw_services_get (sw_page_get_services (SW_PAGE (self)), SW_TYPE_PROGRESS);
  g_signal_connect_object (self->entry, "changed", G_CALLBACK (on_pack_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->progress, "changed", G_CALLBACK (on_progress_changed), self,
                           G_CONNECT_SWAPPED);
  sw_pack_commands_enable (SW_PAGE (self));
  on_pack_changed (self);
}

static void
sw_pack_page_dispose (GObject *object)
{
  SwPackPage *self = SW_PACK_PAGE (object);

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  self->entry = NULL;

  G_OBJECT_CLASS (sw_pack_page_parent_class)->dispose (object);
}

static void
set_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (SW_TYPE_LEVEL_LIST);
  g_type_ensure (SW_TYPE_STAR_ROW);
  g_type_ensure (SW_TYPE_TILE_BOX);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/browser/pack-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SwPackPage, total);
  gtk_widget_class_bind_template_child (widget_class, SwPackPage, note);
  gtk_widget_class_bind_template_child (widget_class, SwPackPage, search);
  gtk_widget_class_bind_template_child (widget_class, SwPackPage, show);
  gtk_widget_class_bind_template_child (widget_class, SwPackPage, levels);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_started);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback (widget_class, focus_cards);
}

static void
sw_pack_page_class_init (SwPackPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SwPageClass *page_class = SW_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = sw_pack_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = sw_pack_page_dispose;
  page_class->entered = sw_pack_page_entered;
  page_class->key_pressed = sw_pack_page_key_pressed;
  page_class->list_shortcuts = sw_pack_page_list_shortcuts;

  set_template (widget_class);
  sw_pack_commands_install (widget_class);
  gtk_widget_class_install_action (widget_class, "pack.play", "i", play_action);
  gtk_widget_class_install_action (widget_class, "pack.next-unsolved", NULL, next_unsolved_action);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, focus_search, NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_n, GDK_CONTROL_MASK,
                                       "pack.next-unsolved", NULL);
}

/* The list keeps GTK's own rows, which tick the choice. */
static void
let_choice_shrink (GtkDropDown *drop_down)
{
  g_autoptr (GtkListItemFactory) factory = gtk_builder_list_item_factory_new_from_resource (
      NULL, "/org/snakewise/Snakewise/browser/short-item.ui");

  gtk_drop_down_set_list_factory (drop_down, gtk_drop_down_get_factory (drop_down));
  gtk_drop_down_set_factory (drop_down, factory);
}

static void
sw_pack_page_init (SwPackPage *self)
{
  self->last_played = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
  let_choice_shrink (self->show);
  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (self->search),
                                           sw_level_list_get_cards (self->levels));
}
