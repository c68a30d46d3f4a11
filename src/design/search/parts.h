/* The part that single apples, walls and spikes play in a level. */
#pragma once

#include "design/search/study.h"

/* The apples, by the level's numbering, from which the head cannot get to any other apple. A lone
 * apple is not one of them. */
SwAppleSet sw_parts_find_last_apples (const SwLevel *level);

/* Whether, without the wall or spike on `cell`, par, the shortest solutions and the nearest-apple
 * player's failure stay as they are. False when the search gave up. */
bool sw_parts_is_idle (SwStudy *study, SwCell cell);

/* Clears from `stripped`, a copy of the study's level, each wall and spike that is idle. They go
 * one after another, so of two that stand in for each other one stays. So does one that touches no
 * open cell, which only fills out the board's shape. False when the search gave up before trying
 * them all. */
bool sw_parts_strip_idle (SwStudy *study, SwLevel *stripped);
