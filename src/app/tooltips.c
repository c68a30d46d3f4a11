#include "app/tooltips.h"

#include <gtk/gtk.h>

/* Where GTK itself wraps a long tooltip. */
#define MAX_WIDTH_CHARS 50

static void
widen (GtkLabel *label)
{
  gtk_label_set_max_width_chars (label, MAX_WIDTH_CHARS);
}

/* GTK does not hand out a tooltip's label, so it is recognized as it first appears. */
static gboolean
on_realize (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (GTK_IS_LABEL (widget)
      && g_str_equal (gtk_widget_get_css_name (GTK_WIDGET (gtk_widget_get_native (widget))),
                      "tooltip"))
    {
      g_signal_handlers_disconnect_by_func (widget, widen, NULL);
      g_signal_connect (widget, "notify::max-width-chars", G_CALLBACK (widen), NULL);
      widen (GTK_LABEL (widget));
    }

  return TRUE;
}

void
sw_tooltips_widen (void)
{
  /* A class has no signals until it is loaded. */
  g_autoptr (GTypeClass) widgets = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", G_TYPE_FROM_CLASS (widgets)), 0,
                              on_realize, NULL, NULL);
}
