/* The levels of a pack that pass a filter, as cards with their menus, or else why there are none.
 * It lies on a page whose subject is the SwPackEntry, and activates that page's "pack" actions. */
#pragma once

#include "app/page.h"
#include "model/library/filter.h"

#define SW_TYPE_LEVEL_LIST (sw_level_list_get_type ())
G_DECLARE_FINAL_TYPE (SwLevelList, sw_level_list, SW, LEVEL_LIST, AdwBin)

/* Call first, and again when the entry's pack has changed. Follow it with sw_level_list_show(). */
void sw_level_list_take_pack (SwLevelList *self, SwPage *page);

/* Also brings the cards up to date with progress. */
void sw_level_list_show (SwLevelList *self, const char *search, SwShow show);

/* The index of the level at the cursor, or -1. */
int sw_level_list_get_current (SwLevelList *self);

/* Goes to the level, or to the next one that is shown. */
void sw_level_list_set_current (SwLevelList *self, int index);

/* False when no level is shown. */
bool sw_level_list_focus_current (SwLevelList *self);

/* Where the keys that start a search are pressed. */
GtkWidget *sw_level_list_get_cards (SwLevelList *self);
