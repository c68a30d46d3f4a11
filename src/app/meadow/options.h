/* Meadow's settings for the camera and the volume, which apply as they are changed. */
#pragma once

#include "model/meadow/session.h"
#include "model/services.h"

#include <adwaita.h>

#define SW_TYPE_MEADOW_OPTIONS (sw_meadow_options_get_type ())
G_DECLARE_FINAL_TYPE (SwMeadowOptions, sw_meadow_options, SW, MEADOW_OPTIONS, AdwBin)

/* Call it once. */
void sw_meadow_options_bind (SwMeadowOptions *self, SwServices *services);

/* Hides what means nothing when the game is drawn from above for want of OpenGL. */
void sw_meadow_options_set_flat (SwMeadowOptions *self, bool flat);

/* What the settings and the desktop ask for. */
SwMeadowLook sw_meadow_options_get_look (SwMeadowOptions *self);
