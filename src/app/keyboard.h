/* Turns a window's key events into SwKey values for its visible page. */
#pragma once

#include "app/page.h"

/* `pages` is the stack of SwPage widgets inside `window`. What this adds goes with the window. */
void sw_keyboard_attach (GtkWindow *window, GtkStack *pages);
