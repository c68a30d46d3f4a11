#include "app/browser/level-list.h"

#include "app/browser/level-menu.h"
#include "widgets/browser/level-card.h"
#include "widgets/card-grid.h"

#include <glib/gi18n.h>

struct _SwLevelList
{
  AdwBin parent_instance;

  GtkStack *views;
  GtkWidget *scroller;
  SwCardGrid *grid;
  AdwStatusPage *nothing;
  GtkWidget *new_level_button;
  GMenuModel *card_menu;

  SwPage *page;
  SwPackEntry *entry;
  SwLevelFilter *filter;
  GArray *shown; /* the int index of the level at each place in the grid */
};

G_DEFINE_FINAL_TYPE (SwLevelList, sw_level_list, ADW_TYPE_BIN)

static void
on_card_menu (SwLevelCard *card, GtkWidget *anchor, SwLevelList *self)
{
  g_autoptr (SwPlaylist) playlist =
      sw_playlist_new (sw_pack_entry_get_pack (self->entry), sw_level_card_get_index (card));

  sw_level_menu_show (self->page, anchor, self->card_menu, playlist);
}

static GtkWidget *
make_card (gpointer self)
{
  GtkWidget *card = sw_level_card_new (sw_page_get_services (SW_LEVEL_LIST (self)->page));

  g_signal_connect (card, "menu", G_CALLBACK (on_card_menu), self);
  return card;
}

static void
bind_card (gpointer data, GtkWidget *card, int position)
{
  const SwLevelList *self = data;

  sw_level_card_show (SW_LEVEL_CARD (card), self->entry,
                      g_array_index (self->shown, int, position));
}

static void
sw_level_list_finalize (GObject *object)
{
  SwLevelList *self = SW_LEVEL_LIST (object);

  g_clear_pointer (&self->filter, sw_level_filter_free);
  g_array_unref (self->shown);

  G_OBJECT_CLASS (sw_level_list_parent_class)->finalize (object);
}

static void
sw_level_list_class_init (SwLevelListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sw_level_list_finalize;

  g_type_ensure (SW_TYPE_CARD_GRID);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/browser/level-list.ui");
  gtk_widget_class_bind_template_child (widget_class, SwLevelList, views);
  gtk_widget_class_bind_template_child (widget_class, SwLevelList, scroller);
  gtk_widget_class_bind_template_child (widget_class, SwLevelList, grid);
  gtk_widget_class_bind_template_child (widget_class, SwLevelList, nothing);
  gtk_widget_class_bind_template_child (widget_class, SwLevelList, new_level_button);
  gtk_widget_class_bind_template_child (widget_class, SwLevelList, card_menu);
}

static void
sw_level_list_init (SwLevelList *self)
{
  self->shown = g_array_new (FALSE, FALSE, sizeof (int));
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_card_grid_set_source (self->grid, (SwCardSource){ make_card, bind_card, self });
}

static bool
is_pack_empty (SwLevelList *self)
{
  return sw_pack_get_size (sw_pack_entry_get_pack (self->entry)) == 0;
}

void
sw_level_list_take_pack (SwLevelList *self, SwPage *page)
{
  self->page = page;
  self->entry = sw_page_get_subject (page);
  g_clear_pointer (&self->filter, sw_level_filter_free);
  self->filter = sw_level_filter_new (
      sw_services_get (sw_page_get_services (page), SW_TYPE_PROGRESS), self->entry);
  gtk_widget_set_visible (self->new_level_button, is_pack_empty (self));
}

static const char *
describe_nothing (SwLevelList *self, const char *search, SwShow show)
{
  if (is_pack_empty (self))
    return _ ("No Levels Yet");
  if (search[0] != '\0')
    return _ ("No Levels Found");

  return show == SW_SHOW_UNSOLVED ? _ ("Every Level Is Solved") : _ ("Every Level Has Three Stars");
}

void
sw_level_list_show (SwLevelList *self, const char *search, SwShow show)
{
  g_array_unref (self->shown);
  self->shown = sw_level_filter_apply (self->filter, search, show);

  const bool any = self->shown->len > 0;

  sw_card_grid_set_count (self->grid, (int) self->shown->len);
  adw_status_page_set_title (self->nothing, any ? "" : describe_nothing (self, search, show));
  gtk_stack_set_visible_child (self->views, any ? self->scroller : GTK_WIDGET (self->nothing));
}

int
sw_level_list_get_current (SwLevelList *self)
{
  const int cursor = sw_card_grid_get_cursor (self->grid);

  return cursor >= 0 ? g_array_index (self->shown, int, cursor) : -1;
}

void
sw_level_list_set_current (SwLevelList *self, int index)
{
  guint position = 0;

  while (position < self->shown->len && g_array_index (self->shown, int, position) < index)
    position++;

  sw_card_grid_set_cursor (self->grid, (int) position);
}

bool
sw_level_list_focus_current (SwLevelList *self)
{
  return gtk_widget_grab_focus (GTK_WIDGET (self->grid));
}

GtkWidget *
sw_level_list_get_cards (SwLevelList *self)
{
  return self->scroller;
}
