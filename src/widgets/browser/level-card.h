/* One level of a pack: its picture, title, stars, difficulty, and best steps against par. The card
 * activates "pack.play" with the level's index, and emits "menu" (GtkWidget *anchor) when its menu
 * is asked for. Par and difficulty are looked for only while it is on screen. */
#pragma once

#include "model/library/entry.h"
#include "model/services.h"

#include <gtk/gtk.h>

#define SW_TYPE_LEVEL_CARD (sw_level_card_get_type ())
G_DECLARE_FINAL_TYPE (SwLevelCard, sw_level_card, SW, LEVEL_CARD, GtkWidget)

GtkWidget *sw_level_card_new (SwServices *services);
void sw_level_card_show (SwLevelCard *self, SwPackEntry *entry, int index);
int sw_level_card_get_index (SwLevelCard *self);
