/* The moves of a Classic game as its turns: each direction with the steps taken in it, so that
 * "R4DL2" is RRRRDLL. Pure functions. */
#pragma once

#include "arcade/classic/replay.h"

/* Adds the moves to `replay`. It takes either letter case, and blanks or commas between turns. The
 * error names the first step that cannot be made. */
bool sw_turns_read (const char *text, SwClassicReplay *replay, GError **error);

/* Never longer than `moves`. */
char *sw_turns_write (const char *moves);
