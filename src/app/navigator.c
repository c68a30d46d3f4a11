#include "app/navigator.h"

G_DEFINE_INTERFACE (SwNavigator, sw_navigator, GTK_TYPE_WINDOW)

static void
sw_navigator_default_init (SwNavigatorInterface *iface)
{
}

/* A dialog's widgets reach the window that the dialog belongs to. */
static SwNavigator *
get_navigator (gpointer widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  while (!SW_IS_NAVIGATOR (window))
    {
      g_assert (window != NULL);
      window = gtk_window_get_transient_for (window);
    }

  return SW_NAVIGATOR (window);
}

void
sw_navigator_push (gpointer widget, const char *name, gpointer subject)
{
  SwNavigator *self = get_navigator (widget);

  SW_NAVIGATOR_GET_IFACE (self)->push (self, name, subject);
}

void
sw_navigator_pop (gpointer widget)
{
  SwNavigator *self = get_navigator (widget);

  SW_NAVIGATOR_GET_IFACE (self)->pop (self);
}

AdwToast *
sw_navigator_toast (gpointer widget, const char *text, const char *button)
{
  SwNavigator *self = get_navigator (widget);
  AdwToast *toast = adw_toast_new ("");

  /* A toast's own title is markup, and is cut short where this one wraps. */
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "max-width-chars", 70, "xalign", 0.0, NULL);

  adw_toast_set_custom_title (toast, label);
  adw_toast_set_button_label (toast, button);
  SW_NAVIGATOR_GET_IFACE (self)->add_toast (self, toast);
  return toast;
}
