#include "widgets/measure.h"

SwRequest
sw_measure (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  SwRequest request;

  gtk_widget_measure (widget, orientation, for_size, &request.minimum, &request.natural, NULL,
                      NULL);
  return request;
}
