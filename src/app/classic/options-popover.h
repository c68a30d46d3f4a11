/* The options of Classic, which it reads from and writes to the settings. */
#pragma once

#include <gtk/gtk.h>

#define SW_TYPE_CLASSIC_OPTIONS_POPOVER (sw_classic_options_popover_get_type ())
G_DECLARE_FINAL_TYPE (SwClassicOptionsPopover, sw_classic_options_popover, SW,
                      CLASSIC_OPTIONS_POPOVER, GtkPopover)

/* Call it once, with Classic's own settings. */
void sw_classic_options_popover_bind (SwClassicOptionsPopover *self, GSettings *settings);
