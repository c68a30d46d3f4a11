/* The window that lists keyboard shortcuts. Each page adds its own when it is opened. */
#pragma once

#include "app/keys.h"

#include <adwaita.h>

#define SW_TYPE_SHORTCUTS (sw_shortcuts_get_type ())
G_DECLARE_FINAL_TYPE (SwShortcuts, sw_shortcuts, SW, SHORTCUTS, AdwWindow)

SwShortcuts *sw_shortcuts_new (GtkWindow *parent, GSettings *settings);

/* Begins a group, which the rows after it join. */
void sw_shortcuts_add_group (SwShortcuts *self, const char *title);

/* `accelerators` are as for GtkShortcutLabel, such as "<Control>o" or "Left Right". */
void sw_shortcuts_add (SwShortcuts *self, const char *title, const char *accelerators);

/* A row for each playing key from `first` to `last`, as the player has set them. */
void sw_shortcuts_add_commands (SwShortcuts *self, SwCommand first, SwCommand last);
