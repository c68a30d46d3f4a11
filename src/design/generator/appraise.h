/* What the generator wants of a level, and how close a candidate comes. Integers throughout. */
#pragma once

#include "design/generator.h"
#include "design/search/study.h"

/* The allowance for each question about a candidate. One that needs more is no small level. */
#define SW_STUDY_HASTY 20000

#define SW_SCORE_HOPELESS G_MININT

typedef struct
{
  int score; /* higher is better */
  int par;
  int n_solutions;
  bool fits; /* it is all that the band promises */
} SwAppraisal;

/* `width` is the noisy player's. A candidate that cannot score `needed` may be called hopeless. */
SwAppraisal sw_appraise (const SwLevel *level, const SwGeneratorRequest *request, int width,
                         int needed, SwEffort *effort);
