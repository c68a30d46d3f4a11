/* The library of replays. With an SwPlaylist as its subject it lists that level's attempts, and
 * with none, everything. */
#pragma once

#include "app/page.h"

#define SW_TYPE_REPLAYS_PAGE (sw_replays_page_get_type ())
G_DECLARE_FINAL_TYPE (SwReplaysPage, sw_replays_page, SW, REPLAYS_PAGE, SwPage)
