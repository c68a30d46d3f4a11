/* All that the judge has found beyond the verdict: the thresholds, suggestions, warnings, the
 * rating, and the orders in which the shortest solutions eat the apples. */
#pragma once

#include "model/editor/judge.h"

#include <adwaita.h>

#define SW_TYPE_CHECKS_VIEW (sw_checks_view_get_type ())
G_DECLARE_FINAL_TYPE (SwChecksView, sw_checks_view, SW, CHECKS_VIEW, AdwBin)

/* Call it once. */
void sw_checks_view_watch (SwChecksView *self, SwJudge *judge);
