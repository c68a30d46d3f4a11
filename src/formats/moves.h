/* Moves as people type and paste them. Pure functions. */
#pragma once

#include "core/rules.h"
#include "formats/error.h"

/* Gives the letters U, R, D and L alone. It takes either letter case and arrows, with blanks, line
 * ends or commas between them. Each move must be one that can be made from the start of `level`
 * within `limit`, which may be SW_NO_LIMIT; the error names the first other by number and cause. */
char *sw_moves_read (const char *text, const SwLevel *level, int limit, GError **error);
