/* For a control that a narrow window can do without, since a menu has the same commands. */
#pragma once

#include <gtk/gtk.h>

/* From now on `child` is visible only while its window is wide, by the size of its text. */
void sw_show_only_when_wide (GtkWidget *child);
