/* The first page. */
#pragma once

#include "app/page.h"

#define SW_TYPE_HOME_PAGE (sw_home_page_get_type ())
G_DECLARE_FINAL_TYPE (SwHomePage, sw_home_page, SW, HOME_PAGE, SwPage)
