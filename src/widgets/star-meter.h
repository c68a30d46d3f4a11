/* The steps that each number of stars allows, showing which the steps spent have passed. It goes by
 * steps alone, so that it gives nothing away. */
#pragma once

#include "core/stars.h"

#include <gtk/gtk.h>

#define SW_TYPE_STAR_METER (sw_star_meter_get_type ())
G_DECLARE_FINAL_TYPE (SwStarMeter, sw_star_meter, SW, STAR_METER, GtkBox)

void sw_star_meter_update (SwStarMeter *self, SwPar par, int limit, int steps);
