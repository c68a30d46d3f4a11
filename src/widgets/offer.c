#include "widgets/offer.h"

void
sw_offer_apply (SwOffer offer, GtkButton *button)
{
  gtk_widget_set_visible (GTK_WIDGET (button), offer.label != NULL);
  if (offer.label == NULL)
    return;

  if (g_strcmp0 (gtk_button_get_label (button), offer.label) != 0)
    gtk_button_set_label (button, offer.label);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), offer.action);
}
