/* Meadow's keys, other than those that steer. */
#pragma once

#include "app/meadow/screens.h"
#include "app/shortcuts.h"

/* The page's action for a key that the focused widget had no use for, or NULL. */
const char *sw_meadow_keymap_lookup (const SwKey *key, SwScreen screen, bool in_play);

void sw_meadow_keymap_list (SwShortcuts *shortcuts);
