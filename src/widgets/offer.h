/* A button that a message or a card offers. */
#pragma once

#include <gtk/gtk.h>

/* No label means no button. `action` is a detailed action name. */
typedef struct
{
  const char *label;
  const char *action;
} SwOffer;

/* Call once, before the button is measured. It lets a label wrap in a narrow window. */
void sw_offer_prepare (GtkButton *button);

void sw_offer_apply (SwOffer offer, GtkButton *button);
