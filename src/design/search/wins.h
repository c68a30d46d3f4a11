/* Counting the wins that fit a number of steps, and telling them apart by their apple order. */
#pragma once

#include "design/search/position.h"

#define SW_COUNT_UNKNOWN (-1)

/* The number of move strings of at most `steps` that win, but no more than `cap` (below 2^50).
 * SW_COUNT_UNKNOWN when the effort ran out. */
gint64 sw_wins_count (const SwCourse *course, const SwPosition *start, int steps, gint64 cap,
                      SwEffort *effort);

/* Adds to `wins` the first such win, in the order U, R, D, L, of each apple order, as a new string.
 * False when it stopped early, with more than `max_orders` to list or no effort left. */
bool sw_wins_list_orders (const SwCourse *course, const SwPosition *start, int steps,
                          guint max_orders, SwEffort *effort, GPtrArray *wins);
