#include "app/browser/transfers.h"

#include "app/dialogs.h"
#include "app/navigator.h"
#include "model/progress/transfer.h"

#include <glib/gi18n.h>

/* What is undone here cannot be brought back otherwise, so the offer outstays a usual toast. */
#define UNDO_SECONDS 15

/* The count, or -1 when there is nothing more to tell. */
static int
finish (GtkWindow *window, GAsyncResult *result, const char *failure)
{
  g_autoptr (GError) error = NULL;
  const int count = sw_transfer_finish (result, &error);

  if (gtk_window_get_application (window) == NULL)
    return -1;

  if (count < 0)
    sw_dialog_tell (window, failure, error->message);
  return count;
}

static void
on_levels_exported (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWindow) window = data;
  const int count = finish (window, result, _ ("Could Not Export"));
  g_autofree char *text =
      g_strdup_printf (ngettext ("Exported %d level", "Exported %d levels", (gulong) count), count);

  if (count >= 0)
    sw_navigator_toast (window, text, NULL);
}

static void
on_progress_exported (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWindow) window = data;

  if (finish (window, result, _ ("Could Not Export")) >= 0)
    sw_navigator_toast (window, _ ("Progress exported"), NULL);
}

static void
on_progress_imported (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWindow) window = data;

  if (finish (window, result, _ ("Could Not Import")) >= 0)
    sw_navigator_toast (window, _ ("Progress imported"), NULL);
}

static gpointer
dup_window (gpointer widget)
{
  return g_object_ref (gtk_widget_get_root (widget));
}

void
sw_transfers_export_level (gpointer widget, const SwLevel *level, GFile *file)
{
  sw_level_export_async (level, file, on_levels_exported, dup_window (widget));
}

void
sw_transfers_export_pack (gpointer widget, const SwPack *pack, GFile *file)
{
  sw_pack_export_async (pack, file, on_levels_exported, dup_window (widget));
}

void
sw_transfers_export_progress (gpointer widget, SwProgress *progress, GFile *file)
{
  sw_progress_export_async (progress, file, on_progress_exported, dup_window (widget));
}

void
sw_transfers_import_progress (gpointer widget, SwProgress *progress, GFile *file)
{
  sw_progress_import_async (progress, file, on_progress_imported, dup_window (widget));
}

typedef struct
{
  SwLibrary *library;
  SwPackEntry *entry;
  SwStoredPack earlier;
} Undo;

static void
undo_free (gpointer data, GClosure *closure)
{
  Undo *undo = data;

  g_object_unref (undo->library);
  g_object_unref (undo->entry);
  sw_pack_unref (undo->earlier.pack);
  g_free (undo);
}

static void
stop_watching (AdwToast *toast, SwPackEntry *entry)
{
  g_signal_handlers_disconnect_by_data (entry, toast);
}

static void
on_undo (AdwToast *toast, const Undo *undo)
{
  stop_watching (toast, undo->entry);
  sw_library_put (undo->library, undo->entry, undo->earlier);
  sw_library_restore (undo->library, undo->entry);
}

void
sw_transfers_offer_undo (gpointer widget, const char *text, SwLibrary *library, SwPackEntry *entry,
                         SwStoredPack earlier)
{
  AdwToast *toast = sw_navigator_toast (widget, text, _ ("Undo"));
  const Undo undo = { g_object_ref (library), g_object_ref (entry), earlier };

  sw_pack_ref (earlier.pack);
  adw_toast_set_timeout (toast, UNDO_SECONDS);
  g_signal_connect_data (toast, "button-clicked", G_CALLBACK (on_undo),
                         g_memdup2 (&undo, sizeof undo), undo_free, 0);
  g_signal_connect_object (entry, "changed", G_CALLBACK (adw_toast_dismiss), toast,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (stop_watching), entry, 0);
}
