/* Classic: snake in real time. It takes no subject. */
#pragma once

#include "app/page.h"
#include "model/classic/session.h"

#define SW_TYPE_CLASSIC_PAGE (sw_classic_page_get_type ())
G_DECLARE_FINAL_TYPE (SwClassicPage, sw_classic_page, SW, CLASSIC_PAGE, SwPage)

/* NULL until the page has been entered. */
SwClassicSession *sw_classic_page_get_session (SwClassicPage *self);
