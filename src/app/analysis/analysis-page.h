/* The page on which a puzzle attempt is analysed. Its subject is an SwPuzzleRecording. */
#pragma once

#include "app/page.h"

#define SW_TYPE_ANALYSIS_PAGE (sw_analysis_page_get_type ())
G_DECLARE_FINAL_TYPE (SwAnalysisPage, sw_analysis_page, SW, ANALYSIS_PAGE, SwPage)
