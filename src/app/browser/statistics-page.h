/* The player's figures over all levels, and exporting, importing and resetting progress. */
#pragma once

#include "app/page.h"

#define SW_TYPE_STATISTICS_PAGE (sw_statistics_page_get_type ())
G_DECLARE_FINAL_TYPE (SwStatisticsPage, sw_statistics_page, SW, STATISTICS_PAGE, SwPage)
