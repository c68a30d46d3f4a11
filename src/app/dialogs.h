/* Messages, questions and file choosers. Their GTK 4.8 classes are deprecated in later versions,
 * so each is used here and nowhere else.
 *
 * `owner` is a widget in the window. A callback runs only when the player agrees and the owner is
 * still in a window. All texts are plain.
 */
#pragma once

#include <gtk/gtk.h>

/* Ends the suggested name of a level, pack or replay, so that a double click opens it in the game.
 */
#define SW_FILE_SUFFIX ".snakewise.json"

typedef void (*SwAgreed) (gpointer owner, gpointer subject);
typedef void (*SwFileChosen) (gpointer owner, GFile *file, gpointer subject);

typedef struct
{
  const char *heading;
  const char *body;
  const char *verb; /* on the button that agrees */
  gboolean destructive;
  GtkWidget *extra; /* shown under the body; may be NULL */
} SwQuestion;

void sw_dialog_tell (gpointer owner, const char *heading, const char *body);

/* `subject`, a GObject or NULL, is kept alive and handed to the callback. */
void sw_dialog_ask (gpointer owner, const SwQuestion *question, SwAgreed callback,
                    gpointer subject);
void sw_dialog_open_file (gpointer owner, const char *title, SwFileChosen callback,
                          gpointer subject);

/* `name` is a suggestion, and may come from a user's text: it is never taken as a path. */
void sw_dialog_save_file (gpointer owner, const char *title, const char *name,
                          SwFileChosen callback, gpointer subject);

void sw_dialog_about (gpointer owner);
