/* Generates a puzzle to the player's options. It takes no subject. */
#pragma once

#include "app/page.h"

#define SW_TYPE_RANDOM_PAGE (sw_random_page_get_type ())
G_DECLARE_FINAL_TYPE (SwRandomPage, sw_random_page, SW, RANDOM_PAGE, SwPage)
