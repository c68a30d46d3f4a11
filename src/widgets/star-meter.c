#include "widgets/star-meter.h"

#include "widgets/star-row.h"
#include "widgets/style.h"

#include <glib/gi18n.h>

#define STAR_SIZE 15

typedef struct
{
  GtkWidget *box;
  SwStarRow *stars;
  GtkLabel *steps;
} Tier;

struct _SwStarMeter
{
  GtkBox parent_instance;

  Tier tiers[SW_MAX_STARS]; /* from one star up */
};

G_DEFINE_FINAL_TYPE (SwStarMeter, sw_star_meter, GTK_TYPE_BOX)

static void
sw_star_meter_class_init (SwStarMeterClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "starmeter");
}

static void
sw_star_meter_init (SwStarMeter *self)
{
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);

  for (int i = 0; i < SW_MAX_STARS; i++)
    {
      Tier *tier = &self->tiers[i];

      tier->box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
      tier->stars = g_object_new (SW_TYPE_STAR_ROW, "total", i + 1, "size", STAR_SIZE, NULL);
      tier->steps = GTK_LABEL (gtk_label_new (NULL));
      gtk_box_append (GTK_BOX (tier->box), GTK_WIDGET (tier->stars));
      gtk_box_append (GTK_BOX (tier->box), GTK_WIDGET (tier->steps));
      gtk_box_prepend (GTK_BOX (self), tier->box);
    }
}

static char *
describe_tier (int threshold, bool passed)
{
  if (threshold == SW_MAX_STEPS)
    return g_strdup (_ ("For any win"));
  if (passed)
    return g_strdup_printf (ngettext ("For a win within %d step, which has passed",
                                      "For a win within %d steps, which have passed",
                                      (unsigned long) threshold),
                            threshold);

  return g_strdup_printf (
      ngettext ("For a win within %d step", "For a win within %d steps", (unsigned long) threshold),
      threshold);
}

static void
update_tier (const Tier *tier, int stars, int threshold, bool passed)
{
  g_autofree char *description = describe_tier (threshold, passed);

  if (threshold == SW_MAX_STEPS)
    /* Translators: in place of a number of steps, when one star is given for any win. */
    sw_label_print (tier->steps, "%s", _ ("any"));
  else
    sw_label_print (tier->steps, "%d", threshold);

  sw_star_row_set_earned (tier->stars, passed ? 0 : stars);
  sw_style_toggle (tier->box, "passed", passed);
  if (g_strcmp0 (gtk_widget_get_tooltip_text (tier->box), description) != 0)
    {
      gtk_widget_set_tooltip_text (tier->box, description);
      gtk_accessible_update_property (GTK_ACCESSIBLE (tier->box), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      description, -1);
    }
}

void
sw_star_meter_update (SwStarMeter *self, SwPar par, int limit, int steps)
{
  bool best_found = false;
  bool any_shown = false;

  for (int stars = SW_MAX_STARS; stars >= 1; stars--)
    {
      const Tier *tier = &self->tiers[stars - 1];
      const int threshold = sw_stars_threshold (par, limit, stars);
      const bool open = threshold > 0 && steps <= threshold;

      gtk_widget_set_visible (tier->box, threshold > 0);
      update_tier (tier, stars, threshold, !open);
      sw_style_toggle (tier->box, "best", open && !best_found);
      best_found |= open;
      any_shown |= threshold > 0;
    }

  gtk_widget_set_visible (GTK_WIDGET (self), any_shown);
}
