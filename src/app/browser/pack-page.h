/* A pack's levels as a grid of cards, with search and filters. Its subject is an SwPackEntry. */
#pragma once

#include "app/page.h"

#define SW_TYPE_PACK_PAGE (sw_pack_page_get_type ())
G_DECLARE_FINAL_TYPE (SwPackPage, sw_pack_page, SW, PACK_PAGE, SwPage)
