/* The service that knows which Daily Puzzles were won, and so the streak. Main thread only.
 *
 * It keeps the puzzle that was opened last and watches progress for a win on it. That win counts
 * for the puzzle's own day, so one that was begun before midnight can be finished after it.
 */
#pragma once

#include "core/level.h"
#include "model/progress/part.h"
#include "model/service.h"

/* A day of the player's calendar, as g_date_get_julian() counts them. */
typedef int SwDay;

SwDay sw_day_today (void);
GDate sw_day_to_date (SwDay day);

#define SW_TYPE_DAILY (sw_daily_get_type ())
G_DECLARE_FINAL_TYPE (SwDaily, sw_daily, SW, DAILY, SwService)

/* NULL unless it is that day's puzzle that was opened last. */
const SwLevel *sw_daily_get_puzzle (SwDaily *self, SwDay day);
void sw_daily_set_puzzle (SwDaily *self, SwDay day, const SwLevel *level);

bool sw_daily_is_won (SwDaily *self, SwDay day);

/* The days won in a row up to `today`, or up to the day before while today's is still open. */
int sw_daily_get_streak (SwDaily *self, SwDay today);
int sw_daily_get_best_streak (SwDaily *self);

/* The days won. */
extern const SwProgressPart sw_daily_part;
