/* A simple player, who makes for apples and swerves round obstacles. It steers the snake behind the
 * title screen. A pure function. */
#pragma once

#include "arcade/meadow/meadow.h"

SwMeadowInput sw_meadow_pilot_steer (const SwMeadow *meadow);
