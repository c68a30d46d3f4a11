/* Where the keyboard focus is. Main thread only. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Whether a menu or popover of the window that holds `widget` has it. */
bool sw_focus_is_in_popup (gpointer widget);
