#include "app/browser/level-menu.h"

#include "app/browser/transfers.h"
#include "app/dialogs.h"
#include "formats/write.h"
#include "model/library/filter.h"

#include <glib/gi18n.h>

/* Belongs to the action group. */
typedef struct
{
  SwPage *page;
  SwPlaylist *playlist;
} Menu;

static void
menu_free (gpointer data)
{
  g_object_unref (((Menu *) data)->playlist);
  g_free (data);
}

static void
play_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Menu *menu = data;

  gtk_widget_activate_action (GTK_WIDGET (menu->page), "pack.play", "i",
                              sw_playlist_get_index (menu->playlist));
}

static void
attempts_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Menu *menu = data;

  sw_navigator_push (menu->page, "replays", menu->playlist);
}

/* The editor knows by itself whether the level may change in place. */
static void
edit_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Menu *menu = data;

  sw_navigator_push (menu->page, "editor", menu->playlist);
}

static void
copy_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Menu *menu = data;
  g_autofree char *text = sw_write_level_as_map (sw_playlist_get_level (menu->playlist));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (menu->page)), text);
  sw_navigator_toast (menu->page, _ ("Level copied"), NULL);
}

static void
on_export_chosen (gpointer page, GFile *file, gpointer playlist)
{
  sw_transfers_export_level (page, sw_playlist_get_level (playlist), file);
}

static void
export_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Menu *menu = data;
  g_autofree char *title = sw_pack_dup_level_title (sw_playlist_get_pack (menu->playlist),
                                                    sw_playlist_get_index (menu->playlist));
  g_autofree char *name = g_strconcat (title, SW_FILE_SUFFIX, NULL);

  sw_dialog_save_file (menu->page, _ ("Export Level"), name, on_export_chosen, menu->playlist);
}

static const GActionEntry ACTIONS[] = {
  { "play", play_action },      { "attempts", attempts_action }, { "edit", edit_action },
  { "edit-copy", edit_action }, { "copy", copy_action },         { "export", export_action },
};

/* A button keeps its one popover, and takes it along when it goes. */
static GtkPopoverMenu *
get_popover (GtkWidget *anchor, GMenuModel *model)
{
  GtkWidget *popover = gtk_widget_get_last_child (anchor);

  if (!GTK_IS_POPOVER_MENU (popover))
    {
      popover = gtk_popover_menu_new_from_model (model);
      gtk_widget_set_parent (popover, anchor);
      g_signal_connect_swapped (anchor, "destroy", G_CALLBACK (gtk_widget_unparent), popover);
    }

  return GTK_POPOVER_MENU (popover);
}

/* The keyboard's card may have been scrolled far away, and GTK cannot place a popover that points
 * off the screen. */
static void
point_inside (GtkPopover *popover, GtkWidget *anchor, GtkWidget *page)
{
  graphene_rect_t view;

  if (!gtk_widget_compute_bounds (page, anchor, &view))
    return;

  const int height = gtk_widget_get_height (anchor);
  const int top = (int) view.origin.y;
  const int y = CLAMP (0, top, top + (int) view.size.height - height);

  gtk_popover_set_pointing_to (popover,
                               &(GdkRectangle){ 0, y, gtk_widget_get_width (anchor), height });
}

void
sw_level_menu_show (SwPage *page, GtkWidget *anchor, GMenuModel *model, SwPlaylist *playlist)
{
  GtkPopoverMenu *popover = get_popover (anchor, model);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  const bool own = sw_pack_entry_is_own (sw_page_get_subject (page));
  Menu *menu = g_new (Menu, 1);

  *menu = (Menu){ page, g_object_ref (playlist) };
  g_action_map_add_action_entries (G_ACTION_MAP (actions), ACTIONS, G_N_ELEMENTS (ACTIONS), menu);
  g_object_set (g_action_map_lookup_action (G_ACTION_MAP (actions), own ? "edit-copy" : "edit"),
                "enabled", FALSE, NULL);
  g_object_set_data_full (G_OBJECT (actions), "menu", menu, menu_free);
  gtk_widget_insert_action_group (GTK_WIDGET (popover), "level", G_ACTION_GROUP (actions));
  point_inside (GTK_POPOVER (popover), anchor, GTK_WIDGET (page));
  gtk_popover_popup (GTK_POPOVER (popover));
}
