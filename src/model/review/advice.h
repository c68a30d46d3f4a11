/* What a review may tell the player. This is the one place that keeps secrets:
 *
 * - Until the level has been won, costs, suggested moves and the grades of side lines are given
 *   only at a mistake of the game, and reach no further than a hint from there.
 * - During a retry, nothing is given that would answer it.
 *
 * Main thread only. */
#pragma once

#include "model/review/review.h"
#include "solver/analysis/reason.h"

/* How much of the best line is drawn once the level has been won. */
#define SW_SUGGESTED_STEPS 5

/* The last move of `line` whose grade may be told. */
int sw_advice_get_horizon (SwReview *review, SwLine *line);

/* SW_GRADE_NONE past the horizon. */
SwJudgement sw_advice_judge (SwReview *review, SwLine *line, int move);

/* For the move before the cursor. The reason has apples only if they may be pointed at. */
SwGrade sw_advice_get_grade (SwReview *review);
SwReason sw_advice_explain (SwReview *review);

/* Whether the cost of each move from the cursor may be shown. */
bool sw_advice_allows_costs (SwReview *review);

/* The position that a suggestion starts from: just before the last move if that was a mistake, and
 * otherwise the cursor. */
int sw_advice_get_origin (SwReview *review);

/* The first few moves of a shortest win from the origin, or NULL. */
char *sw_advice_dup_suggestion (SwReview *review);

/* The whole of a shortest win from `position` on the cursor's line, or NULL. One that would
 * run past the limit is no win. */
char *sw_advice_dup_solution (SwReview *review, int position);
