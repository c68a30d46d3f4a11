/* Reorders, duplicates and deletes the levels of its subject, an SwPackEntry of the player's. */
#pragma once

#include "app/page.h"

#define SW_TYPE_ARRANGE_PAGE (sw_arrange_page_get_type ())
G_DECLARE_FINAL_TYPE (SwArrangePage, sw_arrange_page, SW, ARRANGE_PAGE, SwPage)
