/* The high scores of two-minute runs, as the store keeps them. Nothing is cached, since an import
 * or a reset may change them at any time. Any thread may load; the rest is for the main thread. */
#pragma once

#include "arcade/meadow/scores.h"
#include "model/progress/part.h"

SwMeadowScores sw_meadow_records_load (SwStore *store);

/* Returns the rank, as sw_meadow_scores_add() does. */
int sw_meadow_records_enter (SwStore *store, SwMeadowScore score);

/* In exported progress they have the form of their own file. */
extern const SwProgressPart sw_meadow_scores_part;
