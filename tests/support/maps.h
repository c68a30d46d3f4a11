/* Levels for tests, drawn as maps. A bad map aborts the test. */
#pragma once

#include "core/level.h"

/* Rows are separated by line ends or by '/'. The map may be without apples. */
SwLevel *sw_test_level_from_map (const char *map);

/* The same with edges that join, which the body may cross. */
SwLevel *sw_test_level_from_wrapping_map (const char *map);
