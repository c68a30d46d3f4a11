#include "app/meadow/keymap.h"

#include <glib/gi18n.h>

const char *
sw_meadow_keymap_lookup (const SwKey *key, SwScreen screen, bool in_play)
{
  /* Not the bare Undo key, which lies next to those that steer. */
  if (key->command == SW_COMMAND_UNDO && (key->modifiers & GDK_CONTROL_MASK) != 0)
    return "meadow.take-back";

  /* Or the focus would go to a button, which the next boost would press. */
  if (in_play && (key->keyval == GDK_KEY_Tab || key->keyval == GDK_KEY_ISO_Left_Tab))
    return "meadow.pause";

  const bool enter = key->keyval == GDK_KEY_Return || key->keyval == GDK_KEY_KP_Enter;

  if (!enter && key->keyval != GDK_KEY_Escape && key->keyval != GDK_KEY_Pause)
    return NULL;
  if (screen == SW_SCREEN_PAUSE)
    return "meadow.resume";
  if (enter)
    return screen == SW_SCREEN_TITLE || screen == SW_SCREEN_RESULT ? "meadow.new" : NULL;
  if (in_play)
    return "meadow.pause";

  return screen != SW_SCREEN_TITLE && screen != SW_SCREEN_NONE ? "meadow.title" : NULL;
}

void
sw_meadow_keymap_list (SwShortcuts *shortcuts)
{
  sw_shortcuts_add_group (shortcuts, _ ("Meadow"));
  sw_shortcuts_add_commands (shortcuts, SW_COMMAND_LEFT, SW_COMMAND_LEFT);
  sw_shortcuts_add_commands (shortcuts, SW_COMMAND_RIGHT, SW_COMMAND_RIGHT);
  sw_shortcuts_add (shortcuts, _ ("Boost"), "space");
  sw_shortcuts_add (shortcuts, _ ("Pause or resume"), "Escape");
  sw_shortcuts_add (shortcuts, _ ("New game, from the title screen"), "Return");
  sw_shortcuts_add (shortcuts, _ ("Take back a new game"), "<Control>z");
}
