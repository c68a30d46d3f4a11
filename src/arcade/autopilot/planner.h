/* Finds a course to food that leaves the free cells in one piece. Safety does not depend on it, but
 * speed does: a food that lands in a pocket is out of reach until the tail has passed. One thread
 * may use a planner at a time. */
#pragma once

#include "arcade/autopilot/outlook.h"

typedef struct SwPlanner SwPlanner;

SwPlanner *sw_planner_new (void);
void sw_planner_free (SwPlanner *self);

/* False when it finds none. */
bool sw_planner_find (SwPlanner *self, const SwOutlook *outlook, SwCourse *course);
