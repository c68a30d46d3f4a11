/* How to Play: each rule with a picture. */
#pragma once

#include "app/page.h"

#define SW_TYPE_HELP_PAGE (sw_help_page_get_type ())
G_DECLARE_FINAL_TYPE (SwHelpPage, sw_help_page, SW, HELP_PAGE, SwPage)
