/* Where the pointer was when something new came to lie under it. Until it moves away it is pointing
 * at nothing, and a press soon after is the second half of a double click on what was there before.
 */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* All zero is not parked. */
typedef struct
{
  bool parked;
  graphene_point_t place;
  gint64 since;
} SwParking;

/* `widget` is any in the window. */
void sw_parking_begin (SwParking *self, GtkWidget *widget);
bool sw_parking_holds (SwParking *self, GtkWidget *widget);
bool sw_parking_is_second_click (SwParking *self, GtkWidget *widget);
