#include "app/opener.h"

#include "app/browser/arrival.h"
#include "app/dialogs.h"
#include "app/navigator.h"
#include "formats/progress/export-json.h"
#include "model/classic/recording.h"
#include "model/progress/standing.h"
#include "model/puzzle-recording.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  SwServices *services;
  GFile *file;
  char *text; /* in place of `file` */

  /* What the worker found, besides the document. */
  SwRecording *recording;
  bool is_progress;
} Opening;

static void
opening_free (gpointer data)
{
  Opening *opening = data;

  g_clear_object (&opening->file);
  g_clear_object (&opening->recording);
  g_free (opening->text);
  g_free (opening);
}

static bool
holds_progress (GFile *file)
{
  /* Reading a pipe a second time would wait for ever. */
  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
    return false;

  g_autoptr (GBytes) bytes = sw_input_read_file (file, SW_MAX_FILE_BYTES, NULL, NULL);

  return bytes != NULL && sw_is_progress (bytes);
}

static bool
read_recording (Opening *opening, const SwDocument *document, GError **error)
{
  if (document->kind == SW_DOCUMENT_PUZZLE_REPLAY)
    opening->recording = sw_puzzle_recording_new (document->replay);
  if (document->kind != SW_DOCUMENT_CLASSIC_REPLAY)
    return true;

  g_autofree char *base = opening->file != NULL ? g_file_get_basename (opening->file) : NULL;
  g_autofree char *name = base != NULL ? sw_text_dup_printable (base) : NULL;

  opening->recording = sw_classic_recording_read (document->json, error);
  return opening->recording != NULL || sw_format_error_prefix (error, name);
}

static void
read_in_thread (GTask *task, gpointer window, gpointer data, GCancellable *cancellable)
{
  Opening *opening = data;
  GError *error = NULL;
  g_autoptr (SwDocument) document =
      opening->file != NULL
          ? sw_document_load (opening->file, SW_READ_SKIP_BAD_LEVELS, cancellable, &error)
          : sw_document_read (opening->text, -1, NULL, SW_READ_SKIP_BAD_LEVELS, &error);

  opening->is_progress =
      document == NULL && opening->file != NULL && holds_progress (opening->file);
  if (document != NULL && read_recording (opening, document, &error))
    g_task_return_pointer (task, g_steal_pointer (&document), (GDestroyNotify) sw_document_free);
  else
    g_task_return_error (task, error);
}

static char *
dup_stem (GFile *file)
{
  g_autofree char *base = file != NULL ? g_file_get_basename (file) : NULL;

  if (base == NULL)
    return NULL;

  char *suffix = g_str_has_suffix (base, SW_FILE_SUFFIX) ? g_strrstr (base, SW_FILE_SUFFIX)
                                                         : strrchr (base, '.');

  if (suffix != NULL && suffix != base)
    *suffix = '\0';
  return g_filename_display_name (base);
}

static bool
is_closed (GtkWindow *window)
{
  return gtk_window_get_application (window) == NULL;
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  GtkWindow *window = GTK_WINDOW (source);
  const Opening *opening = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autoptr (SwDocument) document = g_task_propagate_pointer (G_TASK (result), &error);
  g_autofree char *name = dup_stem (opening->file);

  if (is_closed (window))
    return;

  if (opening->recording != NULL)
    sw_arrival_show_replay (window, opening->recording, document);
  else if (document != NULL)
    sw_arrival_show (window, opening->services, g_steal_pointer (&document), name);
  else if (opening->is_progress)
    sw_arrival_offer_progress (window, opening->services, opening->file);
  else
    sw_dialog_tell (window, _ ("Could Not Open This"), error->message);
}

static void
start_reading (GtkWindow *window, Opening opening)
{
  g_autoptr (GTask) task = g_task_new (window, NULL, on_read, NULL);

  g_task_set_task_data (task, g_memdup2 (&opening, sizeof opening), opening_free);
  g_task_run_in_thread (task, read_in_thread);
}

void
sw_opener_open_file (GtkWindow *window, SwServices *services, GFile *file)
{
  start_reading (window, (Opening){ services, .file = g_object_ref (file) });
}

/* `value` holds a GdkFileList or a string. */
static void
open_value (GtkWindow *window, SwServices *services, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value))
    {
      const char *text = g_value_get_string (value);

      start_reading (window, (Opening){ services, .text = g_strdup (text != NULL ? text : "") });
      return;
    }

  for (const GSList *file = g_value_get_boxed (value); file != NULL; file = file->next)
    sw_opener_open_file (window, services, file->data);
}

static gboolean
on_drop (GtkEventController *target, const GValue *value, double x, double y, SwServices *services)
{
  open_value (GTK_WINDOW (gtk_event_controller_get_widget (target)), services, value);
  return TRUE;
}

typedef struct
{
  GtkWindow *window;
  SwServices *services;
} Paste;

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autofree Paste *paste = data;
  g_autoptr (GtkWindow) window = paste->window;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (is_closed (window))
    return;

  if (value != NULL)
    open_value (window, paste->services, value);
  else
    sw_navigator_toast (window, _ ("There is no text or file on the clipboard."), NULL);
}

static void
paste_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Paste *paste = data;
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (paste->window));
  const bool has_files =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  g_object_ref (paste->window);
  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, on_clipboard_read,
                                  g_memdup2 (paste, sizeof *paste));
}

/* Not an accelerator, which would take the keys from a text field or a page that pastes. */
static void
attach_paste (GtkWindow *window, SwServices *services)
{
  static const GActionEntry ACTION = { "paste", paste_action };
  Paste *paste = g_memdup2 (&(Paste){ window, services }, sizeof (Paste));
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  g_object_set_data_full (G_OBJECT (window), "paste", paste, g_free);
  g_action_map_add_action_entries (G_ACTION_MAP (window), &ACTION, 1, paste);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_v, GDK_CONTROL_MASK),
                        gtk_named_action_new ("win.paste")));
  gtk_widget_add_controller (GTK_WIDGET (window), shortcuts);
}

void
sw_opener_attach (GtkWindow *window, SwServices *services)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect (target, "drop", G_CALLBACK (on_drop), services);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
  attach_paste (window, services);
}

void
sw_opener_greet (GtkWindow *window, SwServices *services)
{
  if (!sw_progress_is_blank (sw_services_get (services, SW_TYPE_PROGRESS)))
    return;

  g_autoptr (SwPlaylist) first = sw_standing_dup_next (services);

  sw_navigator_push (window, "play", first);
}
