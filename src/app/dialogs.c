#include "app/dialogs.h"

#include "config.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define MAX_NAME_CHARS 60

typedef struct
{
  GWeakRef owner;
  GObject *subject;
  SwAgreed agreed;
  SwFileChosen chosen;
} Request;

static Request *
request_new (gpointer owner, gpointer subject)
{
  Request *request = g_new0 (Request, 1);

  g_weak_ref_init (&request->owner, owner);
  g_set_object (&request->subject, subject);
  return request;
}

static void
request_free (gpointer data, GClosure *closure)
{
  Request *request = data;

  g_weak_ref_clear (&request->owner);
  g_clear_object (&request->subject);
  g_free (request);
}

static GtkWindow *
get_window (gpointer owner)
{
  return GTK_WINDOW (gtk_widget_get_root (owner));
}

static GtkWidget *
dup_live_owner (Request *request)
{
  g_autoptr (GtkWidget) owner = g_weak_ref_get (&request->owner);

  return owner != NULL && get_window (owner) != NULL ? g_steal_pointer (&owner) : NULL;
}

static AdwMessageDialog *
message_new (gpointer owner, const char *heading, const char *body, const char *close_label)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (get_window (owner), heading, body));

  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  adw_message_dialog_add_response (dialog, "close", close_label);
  adw_message_dialog_set_default_response (dialog, "close");
  return dialog;
}

void
sw_dialog_tell (gpointer owner, const char *heading, const char *body)
{
  gtk_window_present (GTK_WINDOW (message_new (owner, heading, body, _ ("_Close"))));
}

static void
on_agreed (AdwMessageDialog *dialog, const char *response, Request *request)
{
  g_autoptr (GtkWidget) owner = dup_live_owner (request);

  if (owner != NULL)
    request->agreed (owner, request->subject);
}

void
sw_dialog_ask (gpointer owner, const SwQuestion *question, SwAgreed callback, gpointer subject)
{
  AdwMessageDialog *dialog = message_new (owner, question->heading, question->body, _ ("_Cancel"));
  Request *request = request_new (owner, subject);

  request->agreed = callback;
  adw_message_dialog_set_extra_child (dialog, question->extra);
  adw_message_dialog_add_response (dialog, "agree", question->verb);
  adw_message_dialog_set_response_appearance (
      dialog, "agree", question->destructive ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
  if (!question->destructive)
    adw_message_dialog_set_default_response (dialog, "agree");

  g_signal_connect_data (dialog, "response::agree", G_CALLBACK (on_agreed), request, request_free,
                         0);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_file_response (GtkNativeDialog *dialog, int response, Request *request)
{
  g_autoptr (GtkWidget) owner = dup_live_owner (request);
  g_autoptr (GFile) file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog));

  if (response == GTK_RESPONSE_ACCEPT && owner != NULL && file != NULL)
    request->chosen (owner, file, request->subject);

  g_object_set_data (G_OBJECT (gtk_native_dialog_get_transient_for (dialog)), "chooser", NULL);
}

static GtkFileChooser *
chooser_new (gpointer owner, const char *title, GtkFileChooserAction action, SwFileChosen callback,
             gpointer subject)
{
  GtkWindow *window = get_window (owner);
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (title, window, action, NULL, NULL);
  Request *request = request_new (owner, subject);

  request->chosen = callback;
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect_data (chooser, "response", G_CALLBACK (on_file_response), request, request_free,
                         0);

  /* A native dialog is no window, so GTK keeps no reference to it. */
  g_object_set_data_full (G_OBJECT (window), "chooser", chooser, g_object_unref);
  return GTK_FILE_CHOOSER (chooser);
}

void
sw_dialog_open_file (gpointer owner, const char *title, SwFileChosen callback, gpointer subject)
{
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (
      chooser_new (owner, title, GTK_FILE_CHOOSER_ACTION_OPEN, callback, subject)));
}

/* Keeps the end of a long name, where the extension is. */
static char *
dup_plain_name (const char *name)
{
  const glong length = g_utf8_strlen (name, -1);
  g_autofree char *plain = g_utf8_substring (name, MAX (length - MAX_NAME_CHARS, 0), length);

  for (char *c = plain; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c) || strchr ("/\\:*?\"<>|", *c) != NULL)
      *c = '-';

  return g_strdup (plain + strspn (plain, ".~- "));
}

void
sw_dialog_save_file (gpointer owner, const char *title, const char *name, SwFileChosen callback,
                     gpointer subject)
{
  GtkFileChooser *chooser =
      chooser_new (owner, title, GTK_FILE_CHOOSER_ACTION_SAVE, callback, subject);
  g_autofree char *plain = dup_plain_name (name);

  gtk_file_chooser_set_current_name (chooser, plain);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
sw_dialog_about (gpointer owner)
{
  adw_show_about_window (get_window (owner), "application-name", _ ("Snakewise"),
                         "application-icon", SW_APP_ID, "version", SW_VERSION, "developer-name",
                         _ ("The Snakewise authors"), "comments",
                         _ ("Snake as a turn-based puzzle, with an exact solver."), "license-type",
                         GTK_LICENSE_MIT_X11, NULL);
}
