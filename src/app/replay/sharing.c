#include "app/replay/sharing.h"

#include "app/dialogs.h"
#include "app/navigator.h"
#include "formats/moves.h"
#include "model/shelf/shelf.h"

#include <glib/gi18n.h>

static void
on_written (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) owner = data;
  g_autoptr (GError) error = NULL;
  const bool written = g_file_replace_contents_finish (G_FILE (file), result, NULL, &error);

  if (gtk_window_get_application (GTK_WINDOW (owner)) == NULL)
    return;

  if (written)
    sw_navigator_toast (owner, _ ("Replay exported"), NULL);
  else
    sw_dialog_tell (owner, _ ("Could Not Export the Replay"), error->message);
}

/* The window hears of the result, so that a failure is told even if the page has closed. */
static void
on_file_chosen (gpointer owner, GFile *file, gpointer recording)
{
  char *text = sw_recording_dup_text (recording);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  g_file_replace_contents_bytes_async (file, bytes, NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                       on_written, g_object_ref (gtk_widget_get_root (owner)));
}

void
sw_share_export (gpointer owner, SwRecording *recording)
{
  g_autofree char *title = sw_recording_dup_title (recording);
  /* Translators: the name of a replay's file. %s is the title of its level. */
  g_autofree char *stem = g_strdup_printf (_ ("%s replay"), title);
  g_autofree char *name = g_strconcat (stem, ".snakewise.json", NULL);

  sw_dialog_save_file (owner, _ ("Export Replay"), name, on_file_chosen, recording);
}

void
sw_share_keep (gpointer owner, SwServices *services, SwRecording *recording)
{
  sw_navigator_toast (owner,
                      sw_shelf_keep (services, recording)
                          ? _ ("Added to your replays")
                          : _ ("This is among your replays already"),
                      NULL);
}

void
sw_share_copy_moves (gpointer owner, const char *moves)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (owner), moves);
  sw_navigator_toast (owner, _ ("Moves copied"), NULL);
}

typedef struct
{
  GtkWidget *owner;
  const SwLevel *level;
  SwMovesPasted callback;
} Paste;

static void
play_pasted (const Paste *paste, const char *text)
{
  const SwLevel *level = paste->level;
  g_autoptr (GError) error = NULL;
  g_autofree char *moves = sw_moves_read (text, level, level->max_steps, &error);

  if (moves == NULL || moves[0] == '\0')
    {
      sw_dialog_tell (paste->owner, _ ("Could Not Paste the Moves"),
                      error != NULL ? error->message : _ ("The clipboard holds no moves."));
      return;
    }

  g_autoptr (SwReplay) replay = sw_replay_new (level, level->max_steps, moves, (SwHelp){ 0 }, NULL);

  paste->callback (paste->owner, replay);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autofree Paste *paste = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_mapped (paste->owner))
    play_pasted (paste, text != NULL ? text : "");

  g_object_unref (paste->owner);
  sw_level_unref (paste->level);
}

void
sw_share_paste_moves (gpointer owner, const SwLevel *level, SwMovesPasted callback)
{
  const Paste paste = { g_object_ref (owner), sw_level_ref (level), callback };

  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (owner), NULL, on_pasted,
                                 g_memdup2 (&paste, sizeof paste));
}

char *
sw_share_format_date (GDateTime *date)
{
  g_autoptr (GDateTime) local = date != NULL ? g_date_time_to_local (date) : NULL;

  /* Translators: a date and time for g_date_time_format(), such as "2 Jan 2027, 16:05". */
  return local != NULL ? g_date_time_format (local, _ ("%-d %b %Y, %H:%M")) : NULL;
}
