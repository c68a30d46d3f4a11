#include "app/shortcuts.h"

struct _SwShortcuts
{
  AdwWindow parent_instance;

  AdwPreferencesPage *page;
  AdwPreferencesGroup *group;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (SwShortcuts, sw_shortcuts, ADW_TYPE_WINDOW)

static void
sw_shortcuts_dispose (GObject *object)
{
  g_clear_object (&SW_SHORTCUTS (object)->settings);

  G_OBJECT_CLASS (sw_shortcuts_parent_class)->dispose (object);
}

static void
sw_shortcuts_class_init (SwShortcutsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_shortcuts_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/shortcuts.ui");
  gtk_widget_class_bind_template_child (widget_class, SwShortcuts, page);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
sw_shortcuts_init (SwShortcuts *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

SwShortcuts *
sw_shortcuts_new (GtkWindow *parent, GSettings *settings)
{
  SwShortcuts *self = g_object_new (SW_TYPE_SHORTCUTS, "transient-for", parent, NULL);

  self->settings = g_object_ref (settings);
  return self;
}

void
sw_shortcuts_add_group (SwShortcuts *self, const char *title)
{
  self->group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
  adw_preferences_page_add (self->page, self->group);
}

void
sw_shortcuts_add (SwShortcuts *self, const char *title, const char *accelerators)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);
  GtkWidget *keys = gtk_shortcut_label_new (accelerators);

  gtk_widget_set_valign (keys, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), keys);
  adw_preferences_group_add (self->group, row);
}

void
sw_shortcuts_add_commands (SwShortcuts *self, SwCommand first, SwCommand last)
{
  for (SwCommand command = first; command <= last; command++)
    {
      g_autofree char *accelerators = sw_keys_dup_accelerators (self->settings, command);

      sw_shortcuts_add (self, sw_keys_get_title (command), accelerators);
    }
}
