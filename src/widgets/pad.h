/* Four direction buttons. Each activates the action named by the "action-name" property with its
 * SwDirection, an int32. Left is on the left in every text direction. */
#pragma once

#include "core/grid.h"

#include <gtk/gtk.h>

#define SW_TYPE_PAD (sw_pad_get_type ())
G_DECLARE_FINAL_TYPE (SwPad, sw_pad, SW, PAD, GtkBox)

/* An arrow that is never mirrored. */
const char *sw_pad_get_icon_name (SwDirection direction);
