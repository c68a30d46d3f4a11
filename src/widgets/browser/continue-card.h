/* The large button that carries on: the board as it was left, and what and where it is. */
#pragma once

#include "model/progress.h"

#include <gtk/gtk.h>

#define SW_TYPE_CONTINUE_CARD (sw_continue_card_get_type ())
G_DECLARE_FINAL_TYPE (SwContinueCard, sw_continue_card, SW, CONTINUE_CARD, GtkButton)

void sw_continue_card_show (SwContinueCard *self, SwProgress *progress, SwPlaylist *playlist);
