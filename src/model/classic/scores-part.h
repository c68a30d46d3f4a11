/* Classic's high scores in exported progress: a list of replays. */
#pragma once

#include "model/progress/part.h"

extern const SwProgressPart sw_classic_scores_part;
