/* Where the keyboard focus is. Main thread only. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Whether a menu or popover of the window that holds `widget` has it. */
bool sw_focus_is_in_popup (gpointer widget);

/* Gives it to `widget` if nothing in the window has it. GTK drops it with a button that becomes
 * insensitive, and a page's shortcuts work only while it is on the page. */
void sw_focus_catch (gpointer widget);
