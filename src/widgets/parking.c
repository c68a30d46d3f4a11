#include "widgets/parking.h"

/* How far a hand drifts during a double click, in pixels. */
#define DRIFT 5

static bool
locate_pointer (GtkWidget *widget, graphene_point_t *place)
{
  GtkNative *window = gtk_widget_get_native (widget);
  GdkSurface *surface = window != NULL ? gtk_native_get_surface (window) : NULL;
  GdkSeat *seat = gdk_display_get_default_seat (gtk_widget_get_display (widget));
  GdkDevice *pointer = seat != NULL ? gdk_seat_get_pointer (seat) : NULL;
  double x;
  double y;

  if (surface == NULL || pointer == NULL
      || !gdk_surface_get_device_position (surface, pointer, &x, &y, NULL))
    return false;

  *place = GRAPHENE_POINT_INIT ((float) x, (float) y);
  return true;
}

void
sw_parking_begin (SwParking *self, GtkWidget *widget)
{
  self->parked = locate_pointer (widget, &self->place);
  self->since = g_get_monotonic_time ();
}

bool
sw_parking_holds (SwParking *self, GtkWidget *widget)
{
  graphene_point_t place;

  self->parked = self->parked && locate_pointer (widget, &place)
                 && graphene_point_near (&place, &self->place, DRIFT);
  return self->parked;
}

bool
sw_parking_is_second_click (SwParking *self, GtkWidget *widget)
{
  int interval_ms;

  g_object_get (gtk_widget_get_settings (widget), "gtk-double-click-time", &interval_ms, NULL);
  return g_get_monotonic_time () - self->since < interval_ms * G_TIME_SPAN_MILLISECOND
         && sw_parking_holds (self, widget);
}
