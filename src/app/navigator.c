#include "app/navigator.h"

#include "app/toast-guard.h"

/* What a toast needs beside its text: margins and the close button, and a button of its own. */
#define TOAST_FRAME_WIDTH 110
#define TOAST_BUTTON_WIDTH 90
#define TOAST_MAX_CHARS 70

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

/* As a label counts it. */
static int
get_char_width (GtkWidget *widget)
{
  PangoFontMetrics *metrics =
      pango_context_get_metrics (gtk_widget_get_pango_context (widget), NULL, NULL);
  const int width = MAX (pango_font_metrics_get_approximate_char_width (metrics),
                         pango_font_metrics_get_approximate_digit_width (metrics));

  pango_font_metrics_unref (metrics);
  return MAX (width, 1);
}

/* The default width follows a resize at once, but not a window that the desktop has maximized. */
static gboolean
to_width_chars (GBinding *binding, const GValue *default_width, GValue *chars, gpointer taken)
{
  g_autoptr (GtkWidget) window = GTK_WIDGET (g_binding_dup_source (binding));
  const int maximized_width =
      gtk_window_is_maximized (GTK_WINDOW (window)) ? gtk_widget_get_width (window) : 0;
  const int width = maximized_width > 0 ? maximized_width : g_value_get_int (default_width);
  const int fitting = (width - GPOINTER_TO_INT (taken)) * PANGO_SCALE / get_char_width (window);

  g_value_set_int (chars, CLAMP (fitting, 1, TOAST_MAX_CHARS));
  return TRUE;
}

/* A toast's own title is markup, and is cut short where this one wraps. A toast takes its height
 * before it knows its width, so the text has to be told how wide it may be. */
static GtkWidget *
toast_title_new (SwNavigator *self, const char *text, bool has_button)
{
  const int taken = TOAST_FRAME_WIDTH + (has_button ? TOAST_BUTTON_WIDTH : 0);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, "xalign", 0.0, NULL);

  g_object_bind_property_full (self, "default-width", label, "max-width-chars",
                               G_BINDING_SYNC_CREATE, to_width_chars, NULL, GINT_TO_POINTER (taken),
                               NULL);
  return label;
}

AdwToast *
sw_navigator_toast (gpointer widget, const char *text, const char *button)
{
  SwNavigator *self = get_navigator (widget);
  AdwToast *toast = adw_toast_new ("");

  adw_toast_set_custom_title (toast, toast_title_new (self, text, button != NULL));
  adw_toast_set_button_label (toast, button);
  sw_toast_guard (toast);
  SW_NAVIGATOR_GET_IFACE (self)->add_toast (self, toast);
  return toast;
}
