#include "app/editor/tools.h"

#include "widgets/caption.h"

#include <glib/gi18n.h>

/* The XKB code of the key that has the 1 on a US keyboard. */
#define POSITION_1 10

static const struct
{
  const char *icon;
  const char *name;
  const char *hint;
} TOOLS[SW_N_TOOLS] = {
  [SW_TOOL_WALL] = { "sw-wall-symbolic", NC_ ("tool", "Wall"),
                     N_ ("Click or drag to build walls. Click one to remove it.") },
  [SW_TOOL_SPIKE] = { "sw-spike-symbolic", NC_ ("tool", "Spike"),
                      N_ ("Click or drag to set spikes. Click one to remove it.") },
  [SW_TOOL_APPLE] = { "sw-apple-symbolic", NC_ ("tool", "Apple"),
                      N_ ("Click to add or remove an apple. Drag to move it.") },
  [SW_TOOL_SNAKE] = { "sw-snake-symbolic", NC_ ("tool", "Snake"),
                      N_ ("Drag from head to tail. Click the head to turn it.") },
  [SW_TOOL_MOVE] = { "sw-move-symbolic", NC_ ("tool", "Move"),
                     N_ ("Drag a wall, a spike, an apple or the whole snake.") },
  [SW_TOOL_ERASE] = { "sw-erase-symbolic", NC_ ("tool", "Erase"),
                      N_ ("Click or drag to clear, or right-click with any tool.") },
};

const char *
sw_tool_get_name (SwTool tool)
{
  return g_dpgettext2 (NULL, "tool", TOOLS[tool].name);
}

const char *
sw_tool_get_hint (SwTool tool)
{
  return _ (TOOLS[tool].hint);
}

GtkToggleButton *
sw_tool_new_button (SwTool tool, GtkSizeGroup *captions)
{
  const char *name = sw_tool_get_name (tool);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  GtkWidget *label = gtk_label_new (name);
  /* Translators: the name of a tool, and the digit key that chooses it. */
  g_autofree char *tooltip = g_strdup_printf (C_ ("tool", "%s (%d)"), name, tool + 1);
  GtkToggleButton *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE,
                                          "focus-on-click", FALSE, "tooltip-text", tooltip, NULL);

  gtk_box_append (box, g_object_new (GTK_TYPE_IMAGE, "icon-name", TOOLS[tool].icon,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (box, g_object_new (SW_TYPE_CAPTION, "child", label, NULL));
  gtk_size_group_add_widget (captions, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, sw_tool_get_hint (tool), -1);
  return button;
}

bool
sw_tool_from_keycode (guint keycode, SwTool *tool)
{
  *tool = (SwTool) (keycode - POSITION_1);
  return keycode >= POSITION_1 && keycode < POSITION_1 + SW_N_TOOLS;
}
