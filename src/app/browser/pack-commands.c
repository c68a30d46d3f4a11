#include "app/browser/pack-commands.h"

#include "app/browser/transfers.h"
#include "app/dialogs.h"
#include "formats/text.h"

#include <glib/gi18n.h>

#define MAX_TITLE_LENGTH 100

static SwPackEntry *
get_entry (gpointer page)
{
  return sw_page_get_subject (page);
}

static SwLibrary *
get_library (gpointer page)
{
  return sw_services_get (sw_page_get_services (page), SW_TYPE_LIBRARY);
}

static void
on_export_chosen (gpointer page, GFile *file, gpointer subject)
{
  sw_transfers_export_pack (page, sw_pack_entry_get_pack (get_entry (page)), file);
}

static void
export_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  g_autofree char *file_name =
      g_strconcat (sw_pack_entry_get_title (get_entry (page)), SW_FILE_SUFFIX, NULL);

  sw_dialog_save_file (page, _ ("Export Pack"), file_name, on_export_chosen, NULL);
}

static void
on_rename_agreed (gpointer page, gpointer field)
{
  g_autofree char *title = g_strstrip (g_strdup (gtk_editable_get_text (field)));

  if (title[0] == '\0' || g_str_equal (title, sw_pack_entry_get_title (get_entry (page))))
    return;

  const SwStoredPack earlier = sw_pack_entry_get_stored (get_entry (page));

  sw_pack_ref (earlier.pack);
  sw_library_rename (get_library (page), get_entry (page), title);
  sw_transfers_offer_undo (page, _ ("Pack renamed"), get_library (page), get_entry (page), earlier);
  sw_pack_unref (earlier.pack);
}

static void
rename_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  GtkWidget *field = g_object_new (GTK_TYPE_ENTRY, "activates-default", TRUE, "max-length",
                                   MAX_TITLE_LENGTH, NULL);

  gtk_editable_set_text (GTK_EDITABLE (field), sw_pack_entry_get_title (get_entry (page)));
  gtk_accessible_update_property (GTK_ACCESSIBLE (field), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Title"), -1);

  sw_dialog_ask (page, &(SwQuestion){ _ ("Rename Pack"), "", _ ("_Rename"), .extra = field },
                 on_rename_agreed, field);
  gtk_widget_grab_focus (field);
}

static void
remove_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  g_autofree char *title = sw_text_dup_excerpt (sw_pack_entry_get_title (get_entry (page)));
  g_autofree char *text = g_strdup_printf (_ ("Removed “%s”"), title);

  sw_transfers_offer_undo (page, text, get_library (page), get_entry (page),
                           sw_pack_entry_get_stored (get_entry (page)));
  sw_library_remove (get_library (page), get_entry (page));
  sw_navigator_pop (page);
}

static void
on_reset_agreed (gpointer page, gpointer subject)
{
  sw_progress_reset (sw_services_get (sw_page_get_services (page), SW_TYPE_PROGRESS),
                     sw_pack_entry_get_boards (get_entry (page)));
}

static void
reset_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  const SwQuestion question = {
    _ ("Reset This Pack?"),
    _ ("The stars, records and attempts of all its levels will be deleted for good, also where "
       "another pack has the same level."),
    _ ("_Reset"),
    .destructive = TRUE,
  };

  sw_dialog_ask (page, &question, on_reset_agreed, NULL);
}

static void
edit_action (GtkWidget *page, const char *name, GVariant *parameter)
{
  sw_navigator_push (page, g_str_equal (name, "pack.arrange") ? "arrange" : "editor",
                     get_entry (page));
}

void
sw_pack_commands_install (GtkWidgetClass *page_class)
{
  gtk_widget_class_install_action (page_class, "pack.new-level", NULL, edit_action);
  gtk_widget_class_install_action (page_class, "pack.arrange", NULL, edit_action);
  gtk_widget_class_install_action (page_class, "pack.export", NULL, export_action);
  gtk_widget_class_install_action (page_class, "pack.rename", NULL, rename_action);
  gtk_widget_class_install_action (page_class, "pack.remove", NULL, remove_action);
  gtk_widget_class_install_action (page_class, "pack.reset", NULL, reset_action);
}

void
sw_pack_commands_enable (SwPage *page)
{
  const bool own = sw_pack_entry_is_own (get_entry (page));

  gtk_widget_action_set_enabled (GTK_WIDGET (page), "pack.new-level", own);
  gtk_widget_action_set_enabled (GTK_WIDGET (page), "pack.arrange", own);
  gtk_widget_action_set_enabled (GTK_WIDGET (page), "pack.rename", own);
  gtk_widget_action_set_enabled (GTK_WIDGET (page), "pack.remove", own);
}
