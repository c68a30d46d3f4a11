#include "widgets/pad.h"

struct _SwPad
{
  GtkBox parent_instance;

  GtkWidget *up;
  GtkWidget *down;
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
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = sw_pad_set_property;
  g_object_class_install_property (object_class, 1,
                                   g_param_spec_string ("action-name", NULL, NULL, NULL,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class, "/org/snakewise/Snakewise/pad.ui");
  gtk_widget_class_bind_template_child (widget_class, SwPad, up);
  gtk_widget_class_bind_template_child (widget_class, SwPad, down);
}

/* The button never sees the press, so it makes nothing of the release. */
static gboolean
click_on_press (GtkButton *button, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type (event);

  if (type != GDK_TOUCH_BEGIN
      && (type != GDK_BUTTON_PRESS || gdk_button_event_get_button (event) != GDK_BUTTON_PRIMARY))
    return GDK_EVENT_PROPAGATE;

  g_signal_emit_by_name (button, "clicked");
  return GDK_EVENT_STOP;
}

static void
sw_pad_init (SwPad *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);

  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self)); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    {
      GtkEventController *controller = gtk_event_controller_legacy_new ();

      gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
      g_signal_connect_swapped (controller, "event", G_CALLBACK (click_on_press), button);
      gtk_widget_add_controller (button, controller);
    }
}

void
sw_pad_set_two_keys (SwPad *self, bool two_keys)
{
  gtk_widget_set_visible (self->up, !two_keys);
  gtk_widget_set_visible (self->down, !two_keys);
}

const char *
sw_pad_get_icon_name (SwDirection direction)
{
  static const char *const NAMES[SW_N_DIRECTIONS] = { "sw-up-symbolic", "sw-right-symbolic",
                                                      "sw-down-symbolic", "sw-left-symbolic" };

  return NAMES[direction];
}
