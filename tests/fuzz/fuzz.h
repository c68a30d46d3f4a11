/* What each fuzz target defines, and the checks that they share. A failed check aborts. */
#pragma once

#include "formats/level-rules.h"

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* A refusal is one line of UTF-8 that is safe to show. */
void sw_fuzz_check_error (const GError *error);

/* A level that was accepted is sound, and comes back the same from every form. */
void sw_fuzz_check_level (const SwLevel *level);
