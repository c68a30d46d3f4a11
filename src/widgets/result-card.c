#include "widgets/result-card.h"

#include "widgets/star-row.h"
#include "widgets/style.h"

static const char *const BUTTON_IDS[SW_RESULT_N_OFFERS] = { "first", "second", "third", "fourth" };

struct _SwResultCard
{
  AdwBin parent_instance;

  SwStarRow *stars;
  GtkLabel *title;
  GtkLabel *text;
  GtkWidget *quiet_row;
  GtkButton *buttons[SW_RESULT_N_OFFERS];
};

G_DEFINE_FINAL_TYPE (SwResultCard, sw_result_card, ADW_TYPE_BIN)

static void
sw_result_card_class_init (SwResultCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SW_TYPE_STAR_ROW);

  gtk_widget_class_set_css_name (widget_class, "resultcard");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/result-card.ui");
  gtk_widget_class_bind_template_child (widget_class, SwResultCard, stars);
  gtk_widget_class_bind_template_child (widget_class, SwResultCard, title);
  gtk_widget_class_bind_template_child (widget_class, SwResultCard, text);
  gtk_widget_class_bind_template_child (widget_class, SwResultCard, quiet_row);
  for (gsize i = 0; i < SW_RESULT_N_OFFERS; i++)
    gtk_widget_class_bind_template_child_full (
        widget_class, BUTTON_IDS[i], FALSE,
        (gssize) (G_STRUCT_OFFSET (SwResultCard, buttons) + i * sizeof (GtkButton *)));
}

static void
sw_result_card_init (SwResultCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < SW_RESULT_N_OFFERS; i++)
    sw_offer_prepare (self->buttons[i]);
}

void
sw_result_card_show (SwResultCard *self, const SwResult *result)
{
  sw_label_print (self->title, "%s", result->title);
  sw_label_print (self->text, "%s", result->text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  result->title, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, result->text,
                                  -1);
  gtk_widget_set_visible (GTK_WIDGET (self->stars), result->stars > 0);
  sw_star_row_set_earned (self->stars, result->stars);
  for (int i = 0; i < SW_RESULT_N_OFFERS; i++)
    sw_offer_apply (result->offers[i], self->buttons[i]);
  gtk_widget_set_visible (self->quiet_row, result->offers[2].label != NULL);

  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->buttons[0]));
  if (result->stars > 0)
    sw_star_row_celebrate (self->stars);
}
