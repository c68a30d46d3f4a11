/* How the game is drawn: GTK's renderer, the style sheets, and the player's choice of colours and
 * animation. */
#pragma once

#include <gio/gio.h>

/* Before GTK starts, and before there is a second thread. */
void sw_appearance_choose_renderer (void);

/* Once GTK has started. Follows `settings` for as long as they live. */
void sw_appearance_apply (GSettings *settings);
