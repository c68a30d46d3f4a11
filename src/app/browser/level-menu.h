/* The menu of one level in the browser, and its "level" actions. */
#pragma once

#include "app/page.h"
#include "model/playlist.h"

/* Pops up at `anchor`, a widget on `page`, whose subject is the level's SwPackEntry. */
void sw_level_menu_show (SwPage *page, GtkWidget *anchor, GMenuModel *model, SwPlaylist *playlist);
