#include "app/replay/transport-keys.h"

#include <glib/gi18n.h>

static const struct
{
  guint keyval;
  const char *action;
} KEYS[] = {
  { GDK_KEY_Home, "transport.first" },   { GDK_KEY_KP_Home, "transport.first" },
  { GDK_KEY_End, "transport.last" },     { GDK_KEY_KP_End, "transport.last" },
  { GDK_KEY_comma, "transport.back" },   { GDK_KEY_period, "transport.forward" },
  { GDK_KEY_minus, "transport.slower" }, { GDK_KEY_KP_Subtract, "transport.slower" },
  { GDK_KEY_plus, "transport.faster" },  { GDK_KEY_KP_Add, "transport.faster" },
  { GDK_KEY_equal, "transport.faster" }, { GDK_KEY_space, "transport.toggle" },
};

static const char *
find_action (const SwKey *key)
{
  if (key->command == SW_COMMAND_UNDO)
    return "transport.back";
  if (key->command == SW_COMMAND_REDO)
    return "transport.forward";
  if (key->command != SW_COMMAND_NONE || (key->modifiers & ~GDK_SHIFT_MASK) != 0)
    return NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (KEYS); i++)
    if (KEYS[i].keyval == key->keyval)
      return KEYS[i].action;

  return NULL;
}

bool
sw_transport_keys_handle (SwTransport *transport, const SwKey *key)
{
  const char *action = find_action (key);

  if (action != NULL && !(key->repeated && key->keyval == GDK_KEY_space))
    gtk_widget_activate_action (GTK_WIDGET (transport), action, NULL);

  return action != NULL;
}

void
sw_transport_keys_list (SwShortcuts *shortcuts, const char *back, const char *forward)
{
  sw_shortcuts_add (shortcuts, _ ("Play or pause"), "space");
  sw_shortcuts_add (shortcuts, _ ("Step back"), back);
  sw_shortcuts_add (shortcuts, _ ("Step forward"), forward);
  sw_shortcuts_add (shortcuts, _ ("Go to the start"), "Home");
  sw_shortcuts_add (shortcuts, _ ("Go to the end"), "End");
  sw_shortcuts_add (shortcuts, _ ("Slower"), "minus");
  sw_shortcuts_add (shortcuts, _ ("Faster"), "plus");
}
