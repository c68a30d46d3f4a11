/* The panel beside a review: the summary, the graded moves, the side lines and the buttons. */
#pragma once

#include "model/review/review.h"

#include <adwaita.h>

#define SW_TYPE_ANALYSIS_PANEL (sw_analysis_panel_get_type ())
G_DECLARE_FINAL_TYPE (SwAnalysisPanel, sw_analysis_panel, SW, ANALYSIS_PANEL, AdwBin)

/* Call it once. */
void sw_analysis_panel_watch (SwAnalysisPanel *self, SwReview *review);
