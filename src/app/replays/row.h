/* One replay in the library's list. It emits "delete" (SwShelfItem), for the page to act on. */
#pragma once

#include "model/pars.h"
#include "model/shelf/item.h"

#include <gtk/gtk.h>

#define SW_TYPE_REPLAY_ROW (sw_replay_row_get_type ())
G_DECLARE_FINAL_TYPE (SwReplayRow, sw_replay_row, SW, REPLAY_ROW, GtkBox)

/* In the list of one level, which the page names, a row leads with the result and not the title. */
GtkWidget *sw_replay_row_new (SwPars *pars, bool names_level);

void sw_replay_row_set_item (SwReplayRow *self, SwShelfItem *item);

/* As its Delete button does. */
void sw_replay_row_delete (SwReplayRow *self);
