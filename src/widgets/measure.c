#include "widgets/measure.h"

SwRequest
sw_measure (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  SwRequest request;

  gtk_widget_measure (widget, orientation, for_size, &request.minimum, &request.natural, NULL,
                      NULL);
  return request;
}

int
sw_measure_em (GtkWidget *widget)
{
  PangoContext *context = gtk_widget_get_pango_context (widget);

  /* GTK has already turned points into pixels. */
  return PANGO_PIXELS (
      pango_font_description_get_size (pango_context_get_font_description (context)));
}
