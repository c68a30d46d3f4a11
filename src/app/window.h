/* The one window: a stack of pages, with toasts over them. */
#pragma once

#include "model/services.h"

#include <adwaita.h>

#define SW_TYPE_WINDOW (sw_window_get_type ())
G_DECLARE_FINAL_TYPE (SwWindow, sw_window, SW, WINDOW, AdwApplicationWindow)

/* It has no page until one is pushed (app/navigator.h). */
SwWindow *sw_window_new (GtkApplication *application, SwServices *services);

/* Closes every page but the first. */
void sw_window_go_home (SwWindow *self);
