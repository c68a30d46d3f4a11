/* gtk_widget_measure() as an expression, for widgets that lay out their own children. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  int minimum;
  int natural;
} SwRequest;

SwRequest sw_measure (GtkWidget *widget, GtkOrientation orientation, int for_size);
