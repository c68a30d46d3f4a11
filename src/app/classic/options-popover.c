#include "app/classic/options-popover.h"

struct _SwClassicOptionsPopover
{
  GtkPopover parent_instance;

  GtkAdjustment *cols;
  GtkAdjustment *rows;
  GtkAdjustment *foods;
};

G_DEFINE_FINAL_TYPE (SwClassicOptionsPopover, sw_classic_options_popover, GTK_TYPE_POPOVER)

static void
sw_classic_options_popover_class_init (SwClassicOptionsPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/snakewise/Snakewise/classic/options-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, SwClassicOptionsPopover, cols);
  gtk_widget_class_bind_template_child (widget_class, SwClassicOptionsPopover, rows);
  gtk_widget_class_bind_template_child (widget_class, SwClassicOptionsPopover, foods);
}

static void
sw_classic_options_popover_init (SwClassicOptionsPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sw_classic_options_popover_bind (SwClassicOptionsPopover *self, GSettings *settings)
{
  static const char *const ACTION_KEYS[] = { "step-ms", "speed-up", "wrap", "two-keys" };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (ACTION_KEYS); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (settings, ACTION_KEYS[i]);

      g_action_map_add_action (G_ACTION_MAP (actions), action);
    }

  gtk_widget_insert_action_group (GTK_WIDGET (self), "options", G_ACTION_GROUP (actions));
  g_settings_bind (settings, "cols", self->cols, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "rows", self->rows, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "foods", self->foods, "value", G_SETTINGS_BIND_DEFAULT);
}
