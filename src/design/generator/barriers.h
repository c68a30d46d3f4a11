/* A quick guess at the walls that are not idle. The proof takes a search for each wall, which is
 * too slow to climb by. */
#pragma once

#include "design/search/study.h"

/* Sets `is_barrier` for each wall beside the study's win through which a head with no body would
 * win as soon, or sooner. */
void sw_barriers_mark (const SwStudy *study, bool *is_barrier);
