/* Centred text for a number that changes on every move. A GtkLabel would have the whole window
 * measured again each time; this does so only when more than digits change. Its digits are all
 * equally wide, and it wraps where it must. */
#pragma once

#include <gtk/gtk.h>

#define SW_TYPE_COUNTER (sw_counter_get_type ())
G_DECLARE_FINAL_TYPE (SwCounter, sw_counter, SW, COUNTER, GtkWidget)

void sw_counter_print (SwCounter *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
