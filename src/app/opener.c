#include "app/opener.h"

#include "app/dialogs.h"
#include "app/navigator.h"
#include "formats/document.h"
#include "model/campaign.h"
#include "model/playlist.h"

#include <glib/gi18n.h>

static void
play_pack (GtkWindow *window, const SwPack *pack)
{
  g_autoptr (SwPlaylist) playlist = sw_playlist_new (pack, 0);

  sw_navigator_push (window, "play", playlist);
}

static void
read_in_thread (GTask *task, gpointer window, gpointer file, GCancellable *cancellable)
{
  GError *error = NULL;
  SwDocument *document = sw_document_load (file, SW_READ_STRICT, cancellable, &error);

  if (document != NULL)
    g_task_return_pointer (task, document, (GDestroyNotify) sw_document_free);
  else
    g_task_return_error (task, error);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  GtkWindow *window = GTK_WINDOW (source);
  g_autoptr (GError) error = NULL;
  g_autoptr (SwDocument) document = g_task_propagate_pointer (G_TASK (result), &error);

  if (gtk_window_get_application (window) == NULL)
    return;

  if (document == NULL)
    {
      sw_dialog_tell (window, _ ("Could Not Open This"), error->message);
      return;
    }

  play_pack (window, document->pack);
  if (document->warnings->len > 0)
    sw_navigator_toast (window, g_ptr_array_index (document->warnings, 0), NULL);
}

void
sw_opener_open_file (GtkWindow *window, SwServices *services, GFile *file)
{
  g_autoptr (GTask) task = g_task_new (window, NULL, on_read, services);

  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_run_in_thread (task, read_in_thread);
}

static gboolean
on_drop (GtkEventController *target, const GValue *value, double x, double y, SwServices *services)
{
  sw_opener_open_file (GTK_WINDOW (gtk_event_controller_get_widget (target)), services,
                       g_value_get_object (value));
  return TRUE;
}

void
sw_opener_attach (GtkWindow *window, SwServices *services)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_signal_connect (target, "drop", G_CALLBACK (on_drop), services);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}

void
sw_opener_greet (GtkWindow *window, SwServices *services)
{
  g_autoptr (GPtrArray) packs = sw_campaign_load ();

  play_pack (window, g_ptr_array_index (packs, 0));
}
