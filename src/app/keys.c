#include "app/keys.h"

#include <glib/gi18n.h>

#define POSITIONS_KEY "key-positions"

/* XKB key codes, named after the letters that a US keyboard has there. */
enum
{
  POSITION_W = 25,
  POSITION_R = 27,
  POSITION_Y = 29,
  POSITION_A = 38,
  POSITION_S = 39,
  POSITION_D = 40,
  POSITION_H = 43,
  POSITION_Z = 52,
};

static const struct
{
  const char *name;
  const char *title;
  guint position;
  guint keyval;
  guint keypad_keyval;
  const char *fixed; /* as they are listed to the player */
} COMMANDS[SW_N_COMMANDS] = {
  { "up", N_ ("Move up"), POSITION_W, GDK_KEY_Up, GDK_KEY_KP_Up, "Up" },
  { "right", N_ ("Move right"), POSITION_D, GDK_KEY_Right, GDK_KEY_KP_Right, "Right" },
  { "down", N_ ("Move down"), POSITION_S, GDK_KEY_Down, GDK_KEY_KP_Down, "Down" },
  { "left", N_ ("Move left"), POSITION_A, GDK_KEY_Left, GDK_KEY_KP_Left, "Left" },
  { "undo", N_ ("Undo"), POSITION_Z, GDK_KEY_BackSpace, 0, "<Control>z" },
  { "redo", N_ ("Redo"), POSITION_Y, 0, 0, "<Control>y" },
  { "restart", N_ ("Restart"), POSITION_R, 0, 0, NULL },
  { "hint", N_ ("Hint"), POSITION_H, 0, 0, NULL },
};

static guint
get_position (GVariant *positions, SwCommand command)
{
  guint position = COMMANDS[command].position;

  g_variant_lookup (positions, COMMANDS[command].name, "u", &position);
  return position;
}

/* Ctrl+Z and Ctrl+Y go by the letter, as in every other program, and by position only under a
 * layout that has no Latin letters. */
static SwCommand
lookup_with_control (guint keyval, guint keycode, bool shifted)
{
  const guint letter = gdk_keyval_to_lower (keyval);
  const bool latin = letter <= GDK_KEY_ydiaeresis;

  if (latin ? letter == GDK_KEY_z : keycode == POSITION_Z)
    return shifted ? SW_COMMAND_REDO : SW_COMMAND_UNDO;
  if (latin ? letter == GDK_KEY_y : keycode == POSITION_Y)
    return SW_COMMAND_REDO;

  return SW_COMMAND_NONE;
}

SwCommand
sw_keys_lookup (GSettings *settings, guint keyval, guint keycode, GdkModifierType modifiers)
{
  const GdkModifierType held = modifiers & ~GDK_SHIFT_MASK;

  if (held == GDK_CONTROL_MASK)
    return lookup_with_control (keyval, keycode, held != modifiers);
  if (held != 0 || keyval == 0)
    return SW_COMMAND_NONE;

  g_autoptr (GVariant) positions = g_settings_get_value (settings, POSITIONS_KEY);

  for (SwCommand command = 0; command < SW_N_COMMANDS; command++)
    if (keyval == COMMANDS[command].keyval || keyval == COMMANDS[command].keypad_keyval
        || keycode == get_position (positions, command))
      return command;

  return SW_COMMAND_NONE;
}

const char *
sw_keys_get_title (SwCommand command)
{
  return _ (COMMANDS[command].title);
}

char *
sw_keys_dup_own_accelerator (GSettings *settings, SwCommand command)
{
  g_autoptr (GVariant) positions = g_settings_get_value (settings, POSITIONS_KEY);
  guint keyval = GDK_KEY_VoidSymbol;

  gdk_display_translate_key (gdk_display_get_default (), get_position (positions, command), 0, 0,
                             &keyval, NULL, NULL, NULL);
  return gtk_accelerator_name (keyval, 0);
}

char *
sw_keys_dup_accelerators (GSettings *settings, SwCommand command)
{
  g_autofree char *own = sw_keys_dup_own_accelerator (settings, command);

  return g_strjoin (" ", own, COMMANDS[command].fixed, NULL);
}

bool
sw_keys_bind (GSettings *settings, SwCommand command, guint keyval, guint keycode)
{
  if (!g_unichar_isgraph (gdk_keyval_to_unicode (keyval)))
    return false;

  g_autoptr (GVariant) positions = g_settings_get_value (settings, POSITIONS_KEY);
  g_auto (GVariantBuilder) builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{su}"));

  for (SwCommand other = 0; other < SW_N_COMMANDS; other++)
    {
      guint position = get_position (positions, other);

      if (other == command)
        position = keycode;
      else if (position == keycode)
        position = get_position (positions, command);

      g_variant_builder_add (&builder, "{su}", COMMANDS[other].name, position);
    }

  return g_settings_set_value (settings, POSITIONS_KEY, g_variant_builder_end (&builder));
}

void
sw_keys_reset (GSettings *settings)
{
  g_settings_reset (settings, POSITIONS_KEY);
}
