/* A row of the "arrange" page. It shows whichever level is at its position in the pack, and a row
 * that is dropped on it activates "arrange.move". */
#pragma once

#include "model/library/entry.h"

#include <adwaita.h>

#define SW_TYPE_LEVEL_ROW (sw_level_row_get_type ())
G_DECLARE_FINAL_TYPE (SwLevelRow, sw_level_row, SW, LEVEL_ROW, AdwBin)

/* Follows the position of `item`, whose child it is to be. */
GtkWidget *sw_level_row_new (SwPackEntry *entry, GtkListItem *item);

guint sw_level_row_get_position (SwLevelRow *self);
