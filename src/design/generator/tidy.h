/* Takes out of a generated level what plays no part in it. */
#pragma once

#include "design/generator/appraise.h"

/* A new level with no idle wall, and without the margins, apples and tail segments that it can do
 * without, unless the request asks for them. NULL when what is left does not fit the band. */
SwLevel *sw_tidy (const SwLevel *level, const SwGeneratorRequest *request, SwEffort *effort);
