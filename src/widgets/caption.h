/* The text under a button's icon. Where it does not fit it goes, and takes no height, rather than
 * being cut short; the button needs a tooltip for that. Its child is the label. With the labels of
 * a row of buttons in one GtkSizeGroup, they all go together. */
#pragma once

#include <adwaita.h>

#define SW_TYPE_CAPTION (sw_caption_get_type ())
G_DECLARE_FINAL_TYPE (SwCaption, sw_caption, SW, CAPTION, AdwBin)
