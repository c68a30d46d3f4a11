#include "widgets/style.h"

void
sw_style_toggle (gpointer widget, const char *css_class, bool on)
{
  if (on == (bool) gtk_widget_has_css_class (widget, css_class))
    return;

  if (on)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
sw_label_print (GtkLabel *label, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (!g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
}
