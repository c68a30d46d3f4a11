#include "widgets/offer.h"

/* GTK 4.8 warns if the button's action and target disagree, even between setting the two. */
static void
set_action (GtkActionable *button, const char *detailed_name)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (!g_action_parse_detailed_name (detailed_name, &name, &target, NULL))
    g_return_if_reached ();

  if (g_strcmp0 (gtk_actionable_get_action_name (button), name) != 0)
    gtk_actionable_set_action_name (button, NULL);
  gtk_actionable_set_action_target_value (button, target);
  gtk_actionable_set_action_name (button, name);
}

void
sw_offer_prepare (GtkButton *button)
{
  gtk_button_set_label (button, "");
  g_object_set (gtk_button_get_child (button), "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
}

void
sw_offer_apply (SwOffer offer, GtkButton *button)
{
  gtk_widget_set_visible (GTK_WIDGET (button), offer.label != NULL);
  if (offer.label == NULL)
    return;

  if (g_strcmp0 (gtk_button_get_label (button), offer.label) != 0)
    gtk_button_set_label (button, offer.label);
  set_action (GTK_ACTIONABLE (button), offer.action);
}
