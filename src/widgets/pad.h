/* Four direction buttons. Each activates the action named by the "action-name" property with its
 * SwDirection, an int32, as soon as it goes down, like a key. Left is on the left in every text
 * direction. */
#pragma once

#include "core/grid.h"

#include <gtk/gtk.h>

#define SW_TYPE_PAD (sw_pad_get_type ())
G_DECLARE_FINAL_TYPE (SwPad, sw_pad, SW, PAD, GtkBox)

/* Hides up and down, which do nothing where left and right turn the snake. */
void sw_pad_set_two_keys (SwPad *self, bool two_keys);

/* An arrow that is never mirrored. */
const char *sw_pad_get_icon_name (SwDirection direction);
