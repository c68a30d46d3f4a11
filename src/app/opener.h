/* Takes what the player opens, drops or pastes to the page that shows it. Reading happens on a
 * worker thread, and bad input leaves the game in progress as it is. */
#pragma once

#include "model/services.h"

#include <gtk/gtk.h>

/* Lets the window take dropped files and text, and gives it "win.paste" on Ctrl+V. */
void sw_opener_attach (GtkWindow *window, SwServices *services);

void sw_opener_open_file (GtkWindow *window, SwServices *services, GFile *file);

/* For a launch that names nothing to open, once the home page is up. */
void sw_opener_greet (GtkWindow *window, SwServices *services);
