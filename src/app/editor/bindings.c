#include "app/editor/bindings.h"

#include <glib/gi18n.h>

void
sw_bindings_install (const SwBinding *bindings, GtkWidgetClass *page_class)
{
  for (const SwBinding *binding = bindings; binding->action != NULL; binding++)
    {
      g_autoptr (GtkShortcut) shortcut =
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (binding->accelerator),
                            gtk_named_action_new (binding->action));

      if (binding->target != NULL)
        gtk_shortcut_set_arguments (shortcut, g_variant_new_string (binding->target));
      gtk_widget_class_add_shortcut (page_class, shortcut);
    }
}

void
sw_bindings_list (const SwBinding *bindings, SwShortcuts *shortcuts)
{
  for (const SwBinding *binding = bindings; binding->action != NULL; binding++)
    sw_shortcuts_add (shortcuts, _ (binding->title), binding->accelerator);
}
