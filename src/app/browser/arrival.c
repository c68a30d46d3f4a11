#include "app/browser/arrival.h"

#include "app/browser/transfers.h"
#include "app/dialogs.h"
#include "app/navigator.h"
#include "model/library/import.h"
#include "model/narration.h"

#include <glib/gi18n.h>

/* A label with thousands of lines would take seconds to lay out. */
#define MAX_LISTED_ERRORS 100
#define ERRORS_IN_VIEW 3
#define ERROR_HEIGHT 72

#define SW_TYPE_ARRIVAL (sw_arrival_get_type ())
G_DECLARE_FINAL_TYPE (SwArrival, sw_arrival, SW, ARRIVAL, GObject)

struct _SwArrival
{
  GObject parent_instance;

  SwServices *services;
  SwDocument *document;
  char *name;
  GFile *file;       /* of exported progress, in place of the other two */
  GtkWindow *window; /* while a pack waits for the library */
};

G_DEFINE_FINAL_TYPE (SwArrival, sw_arrival, G_TYPE_OBJECT)

static void
sw_arrival_finalize (GObject *object)
{
  SwArrival *self = SW_ARRIVAL (object);

  g_clear_pointer (&self->document, sw_document_free);
  g_free (self->name);
  g_clear_object (&self->file);
  g_clear_object (&self->window);

  G_OBJECT_CLASS (sw_arrival_parent_class)->finalize (object);
}

static void
sw_arrival_class_init (SwArrivalClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_arrival_finalize;
}

static void
sw_arrival_init (SwArrival *self)
{
}

static char *
describe_the_rest (guint count)
{
  return g_strdup_printf (ngettext ("There is %u more. “snakewise-cli check” lists them all.",
                                    "There are %u more. “snakewise-cli check” lists them all.",
                                    count),
                          count);
}

/* NULL when there are none. */
static char *
summarize (const GPtrArray *messages)
{
  if (messages->len == 0)
    return NULL;

  g_autofree char *rest = messages->len > 1 ? describe_the_rest (messages->len - 1) : NULL;

  return sw_narrate_both (g_ptr_array_index (messages, 0), rest);
}

static void
show_warnings (GtkWindow *window, const SwDocument *document)
{
  g_autofree char *text = summarize (document->json != NULL ? sw_json_get_warnings (document->json)
                                                            : document->warnings);

  if (text != NULL)
    sw_navigator_toast (window, text, NULL);
}

static void
on_library_loaded (SwLibrary *library, gpointer subject)
{
  const SwArrival *self = subject;
  GtkWindow *window = self->window;

  if (gtk_window_get_application (window) == NULL)
    return;

  const SwImport import = sw_library_import (library, self->document->pack, self->name);

  sw_navigator_push (window, "pack", import.entry);
  if (import.kind != SW_IMPORT_UPDATED)
    {
      show_warnings (window, self->document);
      return;
    }

  g_autofree char *warnings = summarize (self->document->warnings);
  g_autofree char *text = sw_narrate_both (
      _ ("The pack was updated. Levels that have not changed keep their records."), warnings);

  sw_transfers_offer_undo (window, text, library, import.entry, import.replaced);
  sw_pack_unref (import.replaced.pack);
}

static void
import_pack (gpointer window, gpointer subject)
{
  SwArrival *self = subject;

  self->window = g_object_ref (window);
  sw_library_when_loaded (sw_services_get (self->services, SW_TYPE_LIBRARY), on_library_loaded,
                          g_object_ref (self), g_object_unref);
}

static GtkWidget *
new_error_list (const GPtrArray *errors)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < MIN (errors->len, MAX_LISTED_ERRORS); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n\n" : "", (const char *) errors->pdata[i]);
  if (errors->len > MAX_LISTED_ERRORS)
    {
      g_autofree char *rest = describe_the_rest (errors->len - MAX_LISTED_ERRORS);

      g_string_append_printf (text, "\n\n%s", rest);
    }

  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text->str, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, NULL);
  GtkWidget *list = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy",
                                  GTK_POLICY_NEVER, "min-content-height",
                                  (int) MIN (errors->len, ERRORS_IN_VIEW) * ERROR_HEIGHT, NULL);

  gtk_widget_add_css_class (list, "error-list");
  return list;
}

static void
offer_the_rest (GtkWindow *window, SwArrival *self)
{
  const GPtrArray *errors = self->document->errors;
  const guint good = self->document->pack->levels->len;
  g_autofree char *heading = g_strdup_printf (
      ngettext ("%u Level Has a Fault", "%u Levels Have Faults", errors->len), errors->len);
  g_autofree char *verb =
      g_strdup_printf (ngettext ("_Import %u Level", "_Import %u Levels", good), good);

  if (good == 0)
    {
      g_autofree char *cause = summarize (errors);

      sw_dialog_tell (window, _ ("Could Not Open This"), cause);
      return;
    }

  sw_dialog_ask (window,
                 &(SwQuestion){ heading, _ ("The rest of the pack can be imported."), verb,
                                .extra = new_error_list (errors) },
                 import_pack, self);
}

static void
show_level (GtkWindow *window, const SwArrival *self)
{
  const SwLevel *level = sw_document_get_level (self->document);
  g_autoptr (SwPlaylist) playlist = sw_playlist_new_for_level (level);

  sw_navigator_push (window, "play", playlist);
  sw_library_import_level (sw_services_get (self->services, SW_TYPE_LIBRARY), level);
  show_warnings (window, self->document);
}

void
sw_arrival_show (GtkWindow *window, SwServices *services, SwDocument *document, const char *name)
{
  g_autoptr (SwArrival) self = g_object_new (SW_TYPE_ARRIVAL, NULL);

  self->services = services;
  self->document = document;
  self->name = g_strdup (name);

  if (document->kind != SW_DOCUMENT_PACK)
    show_level (window, self);
  else if (document->errors->len > 0)
    offer_the_rest (window, self);
  else
    import_pack (window, self);
}

void
sw_arrival_show_replay (GtkWindow *window, SwRecording *recording, const SwDocument *document)
{
  sw_navigator_push (window, "replay", recording);
  show_warnings (window, document);
}

static void
on_progress_agreed (gpointer window, gpointer subject)
{
  const SwArrival *self = subject;

  sw_transfers_import_progress (window, sw_services_get (self->services, SW_TYPE_PROGRESS),
                                self->file);
}

void
sw_arrival_offer_progress (GtkWindow *window, SwServices *services, GFile *file)
{
  g_autoptr (SwArrival) self = g_object_new (SW_TYPE_ARRIVAL, NULL);
  const SwQuestion question = {
    _ ("Import This Progress?"),
    _ ("It is added to your own, and the better records and high scores are kept."),
    _ ("_Import"),
  };

  self->services = services;
  self->file = g_object_ref (file);
  sw_dialog_ask (window, &question, on_progress_agreed, self);
}
