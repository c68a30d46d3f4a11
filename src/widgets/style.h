/* Small conveniences for widgets that restyle themselves as the game changes. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Adds or removes a CSS class. */
void sw_style_toggle (gpointer widget, const char *css_class, bool on);

/* Sets plain text, and spares the layout pass that GTK makes even when the text is the same. */
void sw_label_print (GtkLabel *label, const char *format, ...) G_GNUC_PRINTF (2, 3);
