/* The shipped packs, read from the sources that SW_SOURCE_ROOT names. */
#pragma once

#include "core/pack.h"

/* A new array of const SwPack, in the order of their files. A warning or an error aborts. */
GPtrArray *sw_test_load_campaign (void);
