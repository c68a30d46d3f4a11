#include "widgets/pad.h"

struct _SwPad
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (SwPad, sw_pad, GTK_TYPE_BOX)

static void
sw_pad_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (object)); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), g_value_get_string (value));
}

static void
sw_pad_class_init (SwPadClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = sw_pad_set_property;
  g_object_class_install_property (object_class, 1,
                                   g_param_spec_string ("action-name", NULL, NULL, NULL,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               "/org/snakewise/Snakewise/pad.ui");
}

static void
sw_pad_init (SwPad *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
}

const char *
sw_pad_get_icon_name (SwDirection direction)
{
  static const char *const NAMES[SW_N_DIRECTIONS] = { "sw-up-symbolic", "sw-right-symbolic",
                                                      "sw-down-symbolic", "sw-left-symbolic" };

  return NAMES[direction];
}
