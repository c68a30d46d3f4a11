/* The puzzle of the day, and the streak. It takes no subject. */
#pragma once

#include "app/page.h"

#define SW_TYPE_DAILY_PAGE (sw_daily_page_get_type ())
G_DECLARE_FINAL_TYPE (SwDailyPage, sw_daily_page, SW, DAILY_PAGE, SwPage)
