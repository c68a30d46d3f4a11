/* What a candidate's score loses for how it looks, in tenths of difficulty. */
#pragma once

#include "design/generator.h"

typedef struct
{
  int cost;
  bool is_fit; /* to be shown at all */
} SwLooks;

/* `win` is a shortest one. */
SwLooks sw_looks_judge (const SwLevel *level, const SwGeneratorRequest *request, const char *win);
