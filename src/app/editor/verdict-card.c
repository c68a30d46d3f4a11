#include "app/editor/verdict-card.h"

#include "model/editor/verdict.h"
#include "widgets/fold-box.h"
#include "widgets/style.h"

#include <glib/gi18n.h>

struct _SwVerdictCard
{
  AdwBin parent_instance;

  GtkImage *icon;
  GtkSpinner *spinner;
  GtkLabel *heading;
  GtkLabel *difficulty;
  GtkLabel *detail;
  GtkButton *fix;
};

G_DEFINE_FINAL_TYPE (SwVerdictCard, sw_verdict_card, ADW_TYPE_BIN)

static const char *const ICONS[] = {
  [SW_STANDING_EMPTY] = "sw-apple-symbolic",
  [SW_STANDING_GOOD] = "object-select-symbolic",
  [SW_STANDING_DOUBTFUL] = "dialog-question-symbolic",
  [SW_STANDING_BAD] = "dialog-error-symbolic",
};

static void
show_standing (SwVerdictCard *self, SwStanding standing)
{
  const bool thinking = standing == SW_STANDING_THINKING;

  if (g_strcmp0 (gtk_image_get_icon_name (self->icon), ICONS[standing]) != 0)
    gtk_image_set_from_icon_name (self->icon, ICONS[standing]);

  gtk_widget_set_visible (GTK_WIDGET (self->icon), !thinking);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), thinking);
  gtk_spinner_set_spinning (self->spinner, thinking);
  sw_style_toggle (self, "good", standing == SW_STANDING_GOOD);
  sw_style_toggle (self, "doubtful", standing == SW_STANDING_DOUBTFUL);
  sw_style_toggle (self, "bad", standing == SW_STANDING_BAD);
}

static void
show_fix (SwVerdictCard *self, const SwFinding *error)
{
  g_autofree char *label = error != NULL ? sw_finding_dup_fix_label (error) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->fix), label != NULL);
  if (label == NULL)
    return;

  gtk_button_set_label (self->fix, label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->fix), "i", error->kind);
}

static void
show_difficulty (SwVerdictCard *self, const SwRating *rating)
{
  const bool known = rating != NULL && rating->difficulty != SW_DIFFICULTY_UNKNOWN;

  gtk_widget_set_visible (GTK_WIDGET (self->difficulty), known);
  if (known)
    /* Translators: a band of difficulty, such as Hard, and the figure for it. */
    sw_label_print (self->difficulty, C_ ("difficulty", "%s %.1f"),
                    sw_band_get_name (sw_difficulty_get_band (rating->difficulty)),
                    sw_difficulty_to_number (rating->difficulty));
}

static void
show_verdict (SwVerdictCard *self, SwJudge *judge)
{
  g_auto (SwVerdictText) text = sw_verdict_text_for (judge);

  show_standing (self, text.standing);
  sw_label_print (self->heading, "%s", text.heading);
  sw_label_print (self->detail, "%s", text.detail);
  show_fix (self, text.error);

  if (text.standing != SW_STANDING_GOOD)
    show_difficulty (self, NULL);
  else if (sw_judge_get_phase (judge) == SW_JUDGE_DONE || sw_judge_is_slow (judge))
    show_difficulty (self, sw_judge_get_rating (judge));
}

static void
on_judged (SwVerdictCard *self, SwJudge *judge)
{
  if (sw_judge_get_phase (judge) != SW_JUDGE_SOLVING || sw_judge_is_slow (judge))
    show_verdict (self, judge);
}

static void
sw_verdict_card_class_init (SwVerdictCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SW_TYPE_FOLD_BOX);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_STATUS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/editor/verdict-card.ui");
  gtk_widget_class_bind_template_child (widget_class, SwVerdictCard, icon);
  gtk_widget_class_bind_template_child (widget_class, SwVerdictCard, spinner);
  gtk_widget_class_bind_template_child (widget_class, SwVerdictCard, heading);
  gtk_widget_class_bind_template_child (widget_class, SwVerdictCard, difficulty);
  gtk_widget_class_bind_template_child (widget_class, SwVerdictCard, detail);
  gtk_widget_class_bind_template_child (widget_class, SwVerdictCard, fix);
}

static void
sw_verdict_card_init (SwVerdictCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sw_verdict_card_watch (SwVerdictCard *self, SwJudge *judge)
{
  g_signal_connect_object (judge, "changed", G_CALLBACK (on_judged), self, G_CONNECT_SWAPPED);
  show_verdict (self, judge);
}
