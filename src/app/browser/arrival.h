/* Something that the player opened, dropped or pasted, once it has been read, and what the window
 * then does with it. */
#pragma once

#include "formats/document.h"
#include "model/recording.h"
#include "model/services.h"

#include <gtk/gtk.h>

/* For a level or a pack. `name`, the file's without its extension or NULL, stands in for a pack's
 * missing title. Takes over `document`. */
void sw_arrival_show (GtkWindow *window, SwServices *services, SwDocument *document,
                      const char *name);

/* For a replay of any mode, and the document that it came from. */
void sw_arrival_show_replay (GtkWindow *window, SwRecording *recording, const SwDocument *document);

/* For a file of exported progress. */
void sw_arrival_offer_progress (GtkWindow *window, SwServices *services, GFile *file);
