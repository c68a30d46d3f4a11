/* The page on which a puzzle is played. Its subject is an SwPlaylist. */
#pragma once

#include "app/page.h"

#define SW_TYPE_PLAY_PAGE (sw_play_page_get_type ())
G_DECLARE_FINAL_TYPE (SwPlayPage, sw_play_page, SW, PLAY_PAGE, SwPage)
