/* The colour of text on a card, for widgets that draw their own. It changes with the desktop's
 * style, which the AdwStyleManager notifies. */
#pragma once

#include <gtk/gtk.h>

GdkRGBA sw_ink_get (void);
