/* A board area with a panel: the panel stands beside it where there is room, and under it in a
 * narrow window. Set the "main" and "side" properties; "side-width" is the panel's width when it
 * stands beside. The panel should scroll, since it gets at most half of a narrow window. */
#pragma once

#include <gtk/gtk.h>

#define SW_TYPE_SPLIT (sw_split_get_type ())
G_DECLARE_FINAL_TYPE (SwSplit, sw_split, SW, SPLIT, GtkWidget)
