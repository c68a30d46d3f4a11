/* The running game. A second launch hands its arguments to this one. */
#pragma once

#include <adwaita.h>

#define SW_TYPE_APPLICATION (sw_application_get_type ())
G_DECLARE_FINAL_TYPE (SwApplication, sw_application, SW, APPLICATION, AdwApplication)

SwApplication *sw_application_new (void);
