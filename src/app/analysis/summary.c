#include "app/analysis/summary.h"

#include "solver/analysis/words.h"
#include "widgets/grade-icon.h"
#include "widgets/star-row.h"
#include "widgets/style.h"

#include <glib/gi18n.h>

struct _SwSummaryCard
{
  AdwBin parent_instance;

  GtkLabel *accuracy;
  GtkLabel *wasted;
  GtkLabel *wasted_caption;
  GtkLabel *best;
  GtkLabel *detours;
  GtkLabel *losing;
  GtkBox *tiers;
  GtkWidget *thinking;
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (SwSummaryCard, sw_summary_card, ADW_TYPE_BIN)

static void
sw_summary_card_class_init (SwSummaryCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SW_TYPE_GRADE_ICON);
  g_type_ensure (SW_TYPE_STAR_ROW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/analysis/summary.ui");
  gtk_widget_class_bind_template_child (widget_class, SwSummaryCard, accuracy);
  gtk_widget_class_bind_template_child (widget_class, SwSummaryCard, wasted);
  gtk_widget_class_bind_template_child (widget_class, SwSummaryCard, wasted_caption);
  gtk_widget_class_bind_template_child (widget_class, SwSummaryCard, best);
  gtk_widget_class_bind_template_child (widget_class, SwSummaryCard, detours);
  gtk_widget_class_bind_template_child (widget_class, SwSummaryCard, losing);
  gtk_widget_class_bind_template_child (widget_class, SwSummaryCard, tiers);
  gtk_widget_class_bind_template_child (widget_class, SwSummaryCard, thinking);
  gtk_widget_class_bind_template_child (widget_class, SwSummaryCard, note);
}

static void
sw_summary_card_init (SwSummaryCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_counts (SwSummaryCard *self, const SwSummary *summary)
{
  const int *counts = summary->counts;

  if (summary->accuracy >= 0)
    /* Translators: a percentage. */
    sw_label_print (self->accuracy, _ ("%d%%"), summary->accuracy);
  else
    sw_label_print (self->accuracy, "–");

  sw_label_print (self->wasted, "%d", summary->wasted);
  /* Translators: under a number. */
  sw_label_print (self->wasted_caption, "%s",
                  ngettext ("Step wasted", "Steps wasted", (gulong) summary->wasted));
  sw_label_print (self->best, ngettext ("%d best", "%d best", (gulong) counts[SW_GRADE_BEST]),
                  counts[SW_GRADE_BEST]);
  sw_label_print (self->detours,
                  ngettext ("%d detour", "%d detours", (gulong) counts[SW_GRADE_DETOUR]),
                  counts[SW_GRADE_DETOUR]);
  sw_label_print (self->losing,
                  ngettext ("%d losing", "%d losing", (gulong) counts[SW_GRADE_LOSING]),
                  counts[SW_GRADE_LOSING]);
}

/* What became of a number of stars that no move is known to have lost. */
static const char *
describe_kept_tier (SwReview *review, int stars, int steps)
{
  const SwSummary *summary = sw_review_get_summary (review);
  const SwAnalysis *game = sw_line_get_analysis (sw_review_get_game (review));

  if (summary->stars >= stars)
    return C_ ("stars", "Earned");
  if (sw_analysis_get_finish (game, sw_analysis_get_track (game)->length).high > steps)
    return C_ ("stars", "Not known");
  if (stars == SW_MAX_STARS && sw_help_caps_stars (sw_review_get_replay (review)->help))
    return C_ ("stars", "Too much help");

  return C_ ("stars", "Within reach");
}

static void
show_tier (GtkWidget *button, SwReview *review, int stars)
{
  const SwSummary *summary = sw_review_get_summary (review);
  const SwAnalysis *game = sw_line_get_analysis (sw_review_get_game (review));
  const int steps = sw_analysis_get_threshold (game, stars, summary->limit);
  const int move = summary->star_lost_at[stars];
  GtkWidget *box = gtk_button_get_child (GTK_BUTTON (button));
  GtkLabel *label = GTK_LABEL (gtk_widget_get_last_child (box));

  if (move > 0)
    /* Translators: it has room for two short lines. The space before the number does not break. */
    sw_label_print (label, C_ ("stars", "Lost at move %d"), move);
  else
    sw_label_print (label, "%s", describe_kept_tier (review, stars, steps));

  g_autofree char *name =
      move > 0 ? sw_star_loss_describe (stars, move)
               : g_strdup_printf (ngettext ("%d star: %s", "%d stars: %s", (gulong) stars), stars,
                                  gtk_label_get_text (label));

  sw_star_row_set_earned (SW_STAR_ROW (gtk_widget_get_first_child (box)), move > 0 ? 0 : stars);
  gtk_widget_set_visible (button, steps > 0);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i",
                                    move > 0 ? move : sw_analysis_get_track (game)->length);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
sw_summary_card_show (SwSummaryCard *self, SwReview *review)
{
  const SwSummary *summary = sw_review_get_summary (review);
  g_autofree char *doubts = sw_summary_describe_doubts (summary);
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->tiers));

  show_counts (self, summary);
  for (int stars = SW_MAX_STARS; stars >= 1; stars--, button = gtk_widget_get_next_sibling (button))
    show_tier (button, review, stars);

  gtk_widget_set_visible (
      self->thinking, !sw_analysis_is_done (sw_line_get_analysis (sw_review_get_game (review))));
  gtk_widget_set_visible (GTK_WIDGET (self->note), doubts != NULL);
  sw_label_print (self->note, "%s", doubts != NULL ? doubts : "");
}
