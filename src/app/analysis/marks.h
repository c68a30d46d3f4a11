/* What the analysis page draws over the board. Each function replaces its own layer. */
#pragma once

#include "model/review/advice.h"
#include "widgets/board.h"

typedef enum
{
  SW_ANALYSIS_LAYER_GRADE,
  SW_ANALYSIS_LAYER_SUGGESTION,
  SW_ANALYSIS_LAYER_PREVIEW,
  SW_ANALYSIS_LAYER_COSTS,
} SwAnalysisLayer;

/* A badge on the head after a mistake or a tried move, frames round the apples that its `reason` is
 * about, and a tint on the cells that are left to a trapped snake. */
void sw_marks_show_grade (SwBoard *board, SwReview *review, const SwReason *reason);

/* `moves` lead from the advice's origin. NULL clears the layer, here and below. */
void sw_marks_show_suggestion (SwBoard *board, SwReview *review, const char *moves);
void sw_marks_show_costs (SwBoard *board, SwReview *review, const SwChoices *choices);

/* The same for a screen reader. Each gives NULL for NULL. */
char *sw_marks_describe_suggestion (SwReview *review, const char *moves);
char *sw_marks_describe_costs (const SwChoices *choices);
