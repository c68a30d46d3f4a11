/* One move in the history: its number, its arrow and what it did. */
#pragma once

#include "model/move-list.h"

#include <gtk/gtk.h>

#define SW_TYPE_HISTORY_CHIP (sw_history_chip_get_type ())
G_DECLARE_FINAL_TYPE (SwHistoryChip, sw_history_chip, SW, HISTORY_CHIP, GtkButton)

/* It shows whether its move is before, at or after the cursor of `list`. */
GtkWidget *sw_history_chip_new (SwMoveList *list, const char *action_name);

void sw_history_chip_set_move (SwHistoryChip *self, const SwListedMove *move);
