/* The verdict above the board. Its buttons drop under the text where the window is narrow, and it
 * keeps one height at each width, so that the board does not jump from move to move. */
#pragma once

#include "app/analysis/verdict.h"

#define SW_TYPE_VERDICT_BANNER (sw_verdict_banner_get_type ())
G_DECLARE_FINAL_TYPE (SwVerdictBanner, sw_verdict_banner, SW, VERDICT_BANNER, GtkWidget)

void sw_verdict_banner_show (SwVerdictBanner *self, const SwMoveVerdict *verdict);
