#include "app/home-page.h"

#include "model/generated/daily.h"
#include "widgets/browser/continue-card.h"
#include "widgets/browser/pack-card.h"
#include "widgets/star-row.h"
#include "widgets/style.h"
#include "widgets/tile-box.h"

#include <glib/gi18n.h>

struct _SwHomePage
{
  SwPage parent_instance;

  SwContinueCard *continue_card;
  GtkWidget *total_button;
  GtkLabel *total;
  SwTileBox *shipped;
  GtkWidget *daily_button;
  GtkLabel *daily_note;
  SwTileBox *own;
  GtkWidget *own_hint;

  SwLibrary *library; /* both are NULL until the page is first seen */
  SwProgress *progress;
  GCancellable *loading;
  int n_loads;           /* of records, under way */
  bool continuing;       /* Continue was pressed, and waits for what is loading */
  GtkWidget *last_focus; /* weak */
};

G_DEFINE_FINAL_TYPE (SwHomePage, sw_home_page, SW_TYPE_PAGE)

static void
refresh_cards (SwHomePage *self, SwTileBox *box)
{
  for (GtkWidget *card = gtk_widget_get_first_child (GTK_WIDGET (box)); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    sw_pack_card_refresh (SW_PACK_CARD (card), self->progress);
}

static char *
describe_daily (SwDaily *daily)
{
  const SwDay today = sw_day_today ();
  const int streak = sw_daily_get_streak (daily, today);

  if (streak == 0)
    return g_strdup (_ ("A new puzzle every day"));
  if (sw_daily_is_won (daily, today))
    return g_strdup_printf (ngettext ("Solved today · %d day in a row",
                                      "Solved today · %d days in a row", (gulong) streak),
                            streak);

  return g_strdup_printf (
      ngettext ("Keep up your streak of %d day", "Keep up your streak of %d days", (gulong) streak),
      streak);
}

static void
refresh_daily (SwHomePage *self)
{
  g_autofree char *note =
      describe_daily (sw_services_get (sw_page_get_services (SW_PAGE (self)), SW_TYPE_DAILY));

  sw_label_print (self->daily_note, "%s", note);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->daily_button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, note, -1);
}

static void
refresh (SwHomePage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const SwTally tally =
      sw_standing_in_packs (self->progress, sw_library_get_shipped (self->library));
  g_autofree char *stars = sw_tally_describe_stars (tally);
  g_autoptr (SwPlaylist) next = sw_standing_dup_next (sw_page_get_services (SW_PAGE (self)));

  sw_continue_card_show (self->continue_card, self->progress, next);
  sw_label_print (self->total, _ ("%d / %d"), tally.stars, tally.levels * SW_MAX_STARS);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->total_button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, stars, -1);
  refresh_daily (self);
  refresh_cards (self, self->shipped);
  refresh_cards (self, self->own);
}

static void
continue_when_ready (SwHomePage *self)
{
  SwServices *services = sw_page_get_services (SW_PAGE (self));
  const bool has_all = sw_library_is_loaded (self->library) && self->n_loads == 0;

  if (!self->continuing || !(has_all || sw_standing_can_resume (services)))
    return;

  g_autoptr (SwPlaylist) next = sw_standing_dup_next (services);

  sw_navigator_push (self, "play", next);
}

static void
on_records_loaded (GObject *progress, GAsyncResult *result, gpointer data)
{
  if (!sw_progress_load_finish (SW_PROGRESS (progress), result))
    return;

  SwHomePage *self = data;

  self->n_loads--;
  refresh (self);
  continue_when_ready (self);
}

static void
load_records (SwHomePage *self, GListModel *entries)
{
  g_autoptr (GArray) boards = g_array_new (FALSE, FALSE, sizeof (SwFingerprint));

  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    {
      g_autoptr (SwPackEntry) entry = g_list_model_get_item (entries, i);
      const GArray *own = sw_pack_entry_get_boards (entry);

      g_array_append_vals (boards, own->data, own->len);
    }

  self->n_loads++;
  sw_progress_load_async (self->progress, boards, false, self->loading, on_records_loaded, self);
}

static void
on_pack_changed (SwPackCard *card)
{
  SwHomePage *self = SW_HOME_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (card), SW_TYPE_HOME_PAGE));

  if (self != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    load_records (self, sw_library_get_own (self->library));
}

static void
open_pack (SwPackCard *card)
{
  sw_navigator_push (card, "pack", sw_pack_card_get_entry (card));
}

static void
fill (SwTileBox *box, GListModel *entries)
{
  sw_tile_box_clear (box);
  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    {
      g_autoptr (SwPackEntry) entry = g_list_model_get_item (entries, i);
      GtkWidget *card = sw_pack_card_new (entry);

      g_signal_connect (card, "clicked", G_CALLBACK (open_pack), NULL);
      g_signal_connect_object (entry, "changed", G_CALLBACK (on_pack_changed), card,
                               G_CONNECT_SWAPPED);
      sw_tile_box_append (box, card);
    }
}

static void
on_own_packs_changed (SwHomePage *self)
{
  GListModel *entries = sw_library_get_own (self->library);

  fill (self->own, entries);
  gtk_widget_set_visible (self->own_hint, g_list_model_get_n_items (entries) == 0
                                              && sw_library_is_loaded (self->library));
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    load_records (self, entries);
  refresh (self);
}

static void
set_up (SwHomePage *self)
{
  SwServices *services = sw_page_get_services (SW_PAGE (self));

  self->progress = sw_services_get (services, SW_TYPE_PROGRESS);
  self->library = sw_services_get (services, SW_TYPE_LIBRARY);
  g_signal_connect_object (self->progress, "changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sw_library_get_own (self->library), "items-changed",
                           G_CALLBACK (on_own_packs_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->library, "loaded", G_CALLBACK (on_own_packs_changed), self,
                           G_CONNECT_SWAPPED);

  fill (self->shipped, sw_library_get_shipped (self->library));
  on_own_packs_changed (self);
}

/* Not on entering: a launch that goes straight to another page never shows this one. */
static void
sw_home_page_map (GtkWidget *widget)
{
  SwHomePage *self = SW_HOME_PAGE (widget);

  if (self->library == NULL)
    set_up (self);

  GTK_WIDGET_CLASS (sw_home_page_parent_class)->map (widget);

  load_records (self, sw_library_get_shipped (self->library));
  load_records (self, sw_library_get_own (self->library));
  refresh (self);
}

static void
sw_home_page_entered (SwPage *page)
{
  SwHomePage *self = SW_HOME_PAGE (page);

  if (self->last_focus == NULL || !gtk_widget_grab_focus (self->last_focus))
    gtk_widget_grab_focus (GTK_WIDGET (self->continue_card));
}

/* A button that leads to another page gets the focus back. One in a menu cannot. */
static void
sw_home_page_leaving (SwPage *page)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (page));
  GtkWidget *focus = gtk_root_get_focus (root);

  SW_HOME_PAGE (page)->continuing = false;
  if (focus != NULL && gtk_widget_get_native (focus) == GTK_NATIVE (root))
    g_set_weak_pointer (&SW_HOME_PAGE (page)->last_focus, focus);
}

static void
continue_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SW_HOME_PAGE (widget)->continuing = true;
  continue_when_ready (SW_HOME_PAGE (widget));
}

static void
sw_home_page_list_shortcuts (SwPage *page, SwShortcuts *shortcuts)
{
  sw_shortcuts_add_group (shortcuts, _ ("Packs"));
  sw_shortcuts_add (shortcuts, _ ("Open what is on the clipboard"), "<Control>v");
}

static void
sw_home_page_dispose (GObject *object)
{
  SwHomePage *self = SW_HOME_PAGE (object);

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_clear_weak_pointer (&self->last_focus);

  G_OBJECT_CLASS (sw_home_page_parent_class)->dispose (object);
}

static void
sw_home_page_class_init (SwHomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SwPageClass *page_class = SW_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_home_page_dispose;
  widget_class->map = sw_home_page_map;
  page_class->entered = sw_home_page_entered;
  page_class->leaving = sw_home_page_leaving;
  page_class->list_shortcuts = sw_home_page_list_shortcuts;

  g_type_ensure (SW_TYPE_CONTINUE_CARD);
  g_type_ensure (SW_TYPE_STAR_ROW);
  g_type_ensure (SW_TYPE_TILE_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/home-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SwHomePage, continue_card);
  gtk_widget_class_bind_template_child (widget_class, SwHomePage, total_button);
  gtk_widget_class_bind_template_child (widget_class, SwHomePage, total);
  gtk_widget_class_bind_template_child (widget_class, SwHomePage, shipped);
  gtk_widget_class_bind_template_child (widget_class, SwHomePage, daily_button);
  gtk_widget_class_bind_template_child (widget_class, SwHomePage, daily_note);
  gtk_widget_class_bind_template_child (widget_class, SwHomePage, own);
  gtk_widget_class_bind_template_child (widget_class, SwHomePage, own_hint);
  gtk_widget_class_install_action (widget_class, "home.continue", NULL, continue_action);
}

static void
sw_home_page_init (SwHomePage *self)
{
  self->loading = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
