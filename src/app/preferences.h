/* The Preferences window. Every change applies at once. */
#pragma once

#include "model/services.h"

#include <adwaita.h>

#define SW_TYPE_PREFERENCES (sw_preferences_get_type ())
G_DECLARE_FINAL_TYPE (SwPreferences, sw_preferences, SW, PREFERENCES, AdwWindow)

SwPreferences *sw_preferences_new (GtkWindow *parent, SwServices *services);
