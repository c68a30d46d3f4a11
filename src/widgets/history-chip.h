/* One move in the history: its grade, number, direction, what it met and its cost. A far seek binds
 * a hundred of these at once, so a chip has no children and keeps its size whatever it shows. */
#pragma once

#include "model/move-list.h"

#include <gtk/gtk.h>

#define SW_TYPE_HISTORY_CHIP (sw_history_chip_get_type ())
G_DECLARE_FINAL_TYPE (SwHistoryChip, sw_history_chip, SW, HISTORY_CHIP, GtkButton)

/* What all the chips of a history keep room for, so that they line up. */
typedef struct
{
  int digits;
  bool notes;
} SwChipRoom;

GtkWidget *sw_history_chip_new (void);

void sw_history_chip_set_move (SwHistoryChip *self, const SwListedMove *move, SwChipRoom room);
int sw_history_chip_get_index (SwHistoryChip *self);

void sw_history_chip_set_look (SwHistoryChip *self, bool current, bool dimmed);
