/* What a candidate's score loses for how it looks, in tenths of difficulty. */
#pragma once

#include "design/generator.h"
#include "design/search/study.h"

typedef struct
{
  int cost;
  bool is_fit; /* to be shown at all */
} SwLooks;

/* The study has found par. */
SwLooks sw_looks_judge (const SwStudy *study, const SwGeneratorRequest *request);

/* The rows and columns that were asked for and that the snake and the apples do not spread over,
 * beyond one of each. */
int sw_looks_count_spare_margins (const SwLevel *level, const SwGeneratorRequest *request);
