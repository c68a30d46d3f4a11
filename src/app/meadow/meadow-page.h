/* Meadow: the free-steering game in depth, from its title screen to its high scores. */
#pragma once

#include "app/page.h"

#define SW_TYPE_MEADOW_PAGE (sw_meadow_page_get_type ())
G_DECLARE_FINAL_TYPE (SwMeadowPage, sw_meadow_page, SW, MEADOW_PAGE, SwPage)
