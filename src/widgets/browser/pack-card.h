/* One pack as a button: a picture of its next level, its title, and stars earned out of possible.
 */
#pragma once

#include "model/progress/standing.h"

#include <gtk/gtk.h>

#define SW_TYPE_PACK_CARD (sw_pack_card_get_type ())
G_DECLARE_FINAL_TYPE (SwPackCard, sw_pack_card, SW, PACK_CARD, GtkButton)

GtkWidget *sw_pack_card_new (SwPackEntry *entry);
SwPackEntry *sw_pack_card_get_entry (SwPackCard *self);
void sw_pack_card_refresh (SwPackCard *self, SwProgress *progress);

/* "12 of 36 stars". */
char *sw_tally_describe_stars (SwTally tally);

/* "4 of 12 solved". */
char *sw_tally_describe_solved (SwTally tally);
