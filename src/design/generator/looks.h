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
