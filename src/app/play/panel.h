/* The panel beside the board: steps and apples, stars, help taken, the history and the buttons. */
#pragma once

#include "model/game.h"

#include <adwaita.h>

#define SW_TYPE_PLAY_PANEL (sw_play_panel_get_type ())
G_DECLARE_FINAL_TYPE (SwPlayPanel, sw_play_panel, SW, PLAY_PANEL, AdwBin)

/* Follows `game` for as long as that lives. */
void sw_play_panel_watch (SwPlayPanel *self, SwGame *game);

/* All of the panel but its buttons. */
GtkWidget *sw_play_panel_get_cards (SwPlayPanel *self);
