/* A temporary home for one test program. G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks by
 * design, and child processes do not see it. */
#pragma once

/* Points HOME and the XDG folders at a new folder, and returns it. The first call in main(). */
const char *sw_test_scratch_open (void);

/* Removes all that is in it. */
void sw_test_scratch_empty (void);

void sw_test_scratch_close (void);
