/* An analysis in a player's words, translated, for the window and the command line alike. Pure
 * functions. */
#pragma once

#include "solver/analysis/reason.h"

/* One sentence, or NULL for SW_REASON_NONE. */
char *sw_reason_describe (const SwReason *reason, const SwLevel *level);

/* "Detour". */
const char *sw_grade_get_name (SwGrade grade);

/* "Detour +2". */
char *sw_judgement_describe (SwJudgement judgement);

/* "The third star was lost at move 7." */
char *sw_star_loss_describe (int stars, int move);

/* What the reader must know to trust the grades, or NULL. */
char *sw_summary_describe_doubts (const SwSummary *summary);
