/* Assertions about reading files. */
#pragma once

#include "formats/document.h"

/* Reads strictly, under the name "f", and aborts on an error. */
SwDocument *sw_test_read (const char *text);

/* The board, the limit and the texts. */
void sw_test_assert_same_level (const SwLevel *found, const SwLevel *expected);

/* `text` is that one level, and gives no warning. */
void sw_test_assert_reads_as (const char *text, const SwLevel *expected);

/* `text` is refused at `line`, with a message that matches `pattern`, where * is anything. */
void sw_test_assert_refused (const char *text, int line, const char *pattern);
