/* The playing keys. They go by a key's position and not by its letter, so that they work under any
 * layout and with Caps Lock, and none can collide with another. Main thread only. */
#pragma once

#include "core/grid.h"

#include <gtk/gtk.h>

/* The first four have the values of their SwDirection. */
typedef enum
{
  SW_COMMAND_UP = SW_UP,
  SW_COMMAND_RIGHT = SW_RIGHT,
  SW_COMMAND_DOWN = SW_DOWN,
  SW_COMMAND_LEFT = SW_LEFT,
  SW_COMMAND_UNDO,
  SW_COMMAND_REDO,
  SW_COMMAND_RESTART,
  SW_COMMAND_HINT,
  SW_COMMAND_NONE,
} SwCommand;

#define SW_N_COMMANDS SW_COMMAND_NONE

typedef struct
{
  SwCommand command;
  guint keyval;
  guint keycode;
  GdkModifierType modifiers; /* without the lock keys */
  bool repeated;             /* the key is being held down */
} SwKey;

static inline bool
sw_command_is_move (SwCommand command)
{
  return command <= SW_COMMAND_LEFT;
}

SwCommand sw_keys_lookup (GSettings *settings, guint keyval, guint keycode,
                          GdkModifierType modifiers);

/* What the command does, translated. */
const char *sw_keys_get_title (SwCommand command);

/* Every key for the command, as accelerators for a GtkShortcutLabel. */
char *sw_keys_dup_accelerators (GSettings *settings, SwCommand command);

/* The one key that the player may change, as an accelerator under the current layout. */
char *sw_keys_dup_own_accelerator (GSettings *settings, SwCommand command);

/* Gives the command a key. A command that had that key gets this one's old key. False, with nothing
 * changed, for a key that has a fixed meaning. */
bool sw_keys_bind (GSettings *settings, SwCommand command, guint keyval, guint keycode);
void sw_keys_reset (GSettings *settings);
