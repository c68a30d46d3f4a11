/* Exports and imports that end in a word to the player. `widget` is any in the window. */
#pragma once

#include "model/library.h"
#include "model/progress.h"

#include <gtk/gtk.h>

void sw_transfers_export_level (gpointer widget, const SwLevel *level, GFile *file);
void sw_transfers_export_pack (gpointer widget, const SwPack *pack, GFile *file);
void sw_transfers_export_progress (gpointer widget, SwProgress *progress, GFile *file);
void sw_transfers_import_progress (gpointer widget, SwProgress *progress, GFile *file);

/* A toast whose Undo puts `entry` back in the library, holding `earlier`. It goes away when
 * the entry changes again, since Undo would throw that change away too. */
void sw_transfers_offer_undo (gpointer widget, const char *text, SwLibrary *library,
                              SwPackEntry *entry, SwStoredPack earlier);
