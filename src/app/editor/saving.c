#include "app/editor/saving.h"

#include "app/browser/transfers.h"
#include "app/dialogs.h"
#include "app/editor/save-form.h"
#include "formats/write.h"
#include "model/editor/drafts.h"
#include "model/editor/own-packs.h"

#include <glib/gi18n.h>

#define DRAFT_KEY "draft"

typedef void (*Continuation) (SwPage *page, SwDraft *draft);

/* What waits for the library or the clipboard. The page may be closed meanwhile. */
typedef struct
{
  SwPage *page;
  SwDraft *draft;
  Continuation go_on;
} Request;

static Request *
request_new (SwPage *page, SwDraft *draft, Continuation go_on)
{
  const Request request = { g_object_ref (page), g_object_ref (draft), go_on };

  return g_memdup2 (&request, sizeof request);
}

static void
request_free (Request *request)
{
  g_object_unref (request->page);
  g_object_unref (request->draft);
  g_free (request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Request, request_free)

static bool
request_stands (const Request *request)
{
  return gtk_widget_get_mapped (GTK_WIDGET (request->page));
}

static gpointer
get_service (SwPage *page, GType type)
{
  return sw_services_get (sw_page_get_services (page), type);
}

static void
on_loaded (SwLibrary *library, gpointer data)
{
  const Request *request = data;

  if (request_stands (request))
    request->go_on (request->page, request->draft);
}

static void
when_packs_are_loaded (SwPage *page, SwDraft *draft, Continuation go_on)
{
  sw_library_when_loaded (get_service (page, SW_TYPE_LIBRARY), on_loaded,
                          request_new (page, draft, go_on), (GDestroyNotify) request_free);
}

static bool
check_ready (SwPage *page, SwDraft *draft)
{
  if (sw_draft_get_fault (draft) != NULL)
    {
      sw_navigator_toast (page, _ ("Fix or discard the JSON first."), NULL);
      gtk_widget_activate_action (GTK_WIDGET (page), "editor.view", "s", "json");
      return false;
    }

  if (sw_draft_get_level (draft)->n_apples == 0)
    {
      sw_navigator_toast (page, _ ("Place at least one apple first."), NULL);
      return false;
    }

  return true;
}

static void
open_pack (GtkWindow *window, AdwToast *toast)
{
  sw_navigator_push (window, "pack", g_object_get_data (G_OBJECT (toast), "entry"));
}

static void
save_to (SwPage *page, SwDraft *draft, SwPackEntry *entry)
{
  if (!sw_drafts_save_to (get_service (page, SW_TYPE_DRAFTS), draft, entry))
    {
      sw_navigator_toast (page, _ ("That pack has as many levels as it can hold."), NULL);
      return;
    }

  g_autofree char *text = g_strdup_printf (_ ("Saved to “%s”"), sw_pack_entry_get_title (entry));
  AdwToast *toast = sw_navigator_toast (page, text, _ ("Open Pack"));

  g_object_set_data_full (G_OBJECT (toast), "entry", g_object_ref (entry), g_object_unref);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (open_pack),
                           gtk_widget_get_root (GTK_WIDGET (page)), G_CONNECT_SWAPPED);
}

static void
on_pack_chosen (gpointer page, gpointer form)
{
  SwDraft *draft = g_object_get_data (form, DRAFT_KEY);
  SwPackEntry *entry = sw_save_form_get_pack (form);

  if (entry == NULL)
    entry = sw_own_pack_create (get_service (page, SW_TYPE_LIBRARY),
                                sw_save_form_get_new_pack_title (form));

  sw_draft_edit (draft,
                 sw_level_with_field (sw_draft_get_level (draft), SW_FIELD_TITLE,
                                      sw_save_form_get_title (form)),
                 SW_RUN_NONE);
  save_to (page, draft, entry);
}

static void
choose_pack (SwPage *page, SwDraft *draft)
{
  if (!check_ready (page, draft))
    return;

  SwSaveForm *form =
      sw_save_form_new (get_service (page, SW_TYPE_LIBRARY), sw_draft_get_level (draft)->title,
                        sw_drafts_find_pack (get_service (page, SW_TYPE_DRAFTS), draft));
  const SwQuestion question = { _ ("Save to a Pack"),
                                _ ("Your packs are on the home page, to play and to share."),
                                _ ("_Save"), .extra = GTK_WIDGET (form) };

  g_object_set_data_full (G_OBJECT (form), DRAFT_KEY, g_object_ref (draft), g_object_unref);
  sw_dialog_ask (page, &question, on_pack_chosen, form);
  sw_save_form_take_focus (form);
}

static void
save (SwPage *page, SwDraft *draft)
{
  SwPackEntry *entry = sw_drafts_find_pack (get_service (page, SW_TYPE_DRAFTS), draft);

  if (entry == NULL)
    choose_pack (page, draft);
  else if (check_ready (page, draft))
    save_to (page, draft, entry);
}

void
sw_saving_choose_pack (SwPage *page, SwDraft *draft)
{
  when_packs_are_loaded (page, draft, choose_pack);
}

void
sw_saving_save (SwPage *page, SwDraft *draft)
{
  when_packs_are_loaded (page, draft, save);
}

static void
on_file_chosen (gpointer page, GFile *file, gpointer draft)
{
  sw_transfers_export_level (page, sw_draft_get_level (draft), file);
}

void
sw_saving_choose_file (SwPage *page, SwDraft *draft)
{
  g_autofree char *name =
      g_strconcat (sw_level_get_shown_title (sw_draft_get_level (draft)), SW_FILE_SUFFIX, NULL);

  if (check_ready (page, draft))
    sw_dialog_save_file (page, _ ("Save the Level"), name, on_file_chosen, draft);
}

void
sw_saving_copy_map (SwPage *page, SwDraft *draft)
{
  if (!check_ready (page, draft))
    return;

  g_autofree char *text = sw_write_level_as_map (sw_draft_get_level (draft));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (page)), text);
  sw_navigator_toast (page, _ ("Copied to the clipboard"), NULL);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (Request) request = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!request_stands (request))
    return;

  if (sw_draft_replace (request->draft, text != NULL ? text : "", &error))
    sw_navigator_toast (request->page, _ ("Level pasted"), NULL);
  else
    sw_dialog_tell (request->page, _ ("Could Not Paste This"), error->message);
}

void
sw_saving_paste (SwPage *page, SwDraft *draft)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (page)), NULL, on_pasted,
                                 request_new (page, draft, NULL));
}
