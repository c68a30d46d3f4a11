/* The board of a review, with the verdict above it and the graph and the transport under it. It
 * turns the pointer into moves; its buttons activate the "analysis" actions of the page around it.
 *
 * Its boolean properties "show-costs" and "show-suggestion" choose what is drawn, where the
 * review's advice allows it at all. */
#pragma once

#include "model/review/review.h"
#include "widgets/replay/transport.h"

#define SW_TYPE_ANALYSIS_STAGE (sw_analysis_stage_get_type ())
G_DECLARE_FINAL_TYPE (SwAnalysisStage, sw_analysis_stage, SW, ANALYSIS_STAGE, AdwBin)

/* Call it once. `recording` sets the pace of playing. */
void sw_analysis_stage_watch (SwAnalysisStage *self, SwReview *review, GSettings *settings,
                              SwRecording *recording);

/* Another game on the same level, drawn step for step as a ghost. NULL removes it. */
void sw_analysis_stage_set_ghost (SwAnalysisStage *self, const char *moves);

GtkWidget *sw_analysis_stage_get_board (SwAnalysisStage *self);
SwTransport *sw_analysis_stage_get_transport (SwAnalysisStage *self);

/* Call before acting on any input that is not the pointer's (widgets/steering.h). */
void sw_analysis_stage_finish_walk (SwAnalysisStage *self);
