#include "app/play/play-keys.h"

#include <glib/gi18n.h>

static const char *
get_action_for_key (const SwKey *key)
{
  if (key->command == SW_COMMAND_UNDO)
    return key->repeated ? "play.undo-further" : "play.undo";
  if (key->command == SW_COMMAND_REDO)
    return "play.redo";
  if (key->command == SW_COMMAND_RESTART)
    return "play.restart";
  if (key->command == SW_COMMAND_HINT)
    return "play.hint";
  if (key->keyval == GDK_KEY_Page_Down)
    return "play.next";

  return key->keyval == GDK_KEY_Page_Up ? "play.previous" : NULL;
}

/* A move is used even when it is refused, or the arrow key would carry the focus away. */
bool
sw_play_keys_press (SwPlayKeys *self, SwPlayStage *stage, const SwKey *key)
{
  const char *action = get_action_for_key (key);

  if (action == NULL && !sw_command_is_move (key->command))
    return false;
  if (key->repeated && key->keycode != self->live_keycode)
    return true;

  /* Only moves, undo and redo go on while held. */
  self->live_keycode = key->command <= SW_COMMAND_REDO ? key->keycode : 0;

  if (action != NULL)
    gtk_widget_activate_action (GTK_WIDGET (stage), action, NULL);
  else if ((key->modifiers & GDK_SHIFT_MASK) != 0 && gdk_keyval_to_unicode (key->keyval) == 0)
    sw_play_stage_explore (stage, (SwDirection) key->command);
  else
    gtk_widget_activate_action (GTK_WIDGET (stage), "play.move", "i", key->command);

  return true;
}

void
sw_play_keys_let_go (SwPlayKeys *self)
{
  self->live_keycode = 0;
}

void
sw_play_keys_list (SwPage *page, SwShortcuts *shortcuts)
{
  sw_shortcuts_add_group (shortcuts, _ ("Puzzles"));
  sw_shortcuts_add_commands (shortcuts, SW_COMMAND_UP, SW_COMMAND_HINT);
  sw_shortcuts_add (shortcuts, _ ("Explore the board cell by cell"), "<Shift>Up...Left");
  sw_shortcuts_add (shortcuts, _ ("Analyze a finished game"), "<Control>l");
  sw_shortcuts_add (shortcuts, _ ("Next level"), "Page_Down");
  sw_shortcuts_add (shortcuts, _ ("Previous level"), "Page_Up");
}
