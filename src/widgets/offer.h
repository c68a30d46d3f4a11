/* A button that a message or a card offers. */
#pragma once

#include <gtk/gtk.h>

/* No label means no button. `action` is a detailed action name. */
typedef struct
{
  const char *label;
  const char *action;
} SwOffer;

void sw_offer_apply (SwOffer offer, GtkButton *button);
