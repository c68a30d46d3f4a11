/* Sizes as expressions, for widgets that do their own layout. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  int minimum;
  int natural;
} SwRequest;

SwRequest sw_measure (GtkWidget *widget, GtkOrientation orientation, int for_size);

/* The size of the widget's font in pixels, for lengths that must grow with large text. */
int sw_measure_em (GtkWidget *widget);
