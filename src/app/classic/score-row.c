#include "app/classic/score-row.h"

#include "widgets/style.h"

#include <glib/gi18n.h>

struct _SwClassicScoreRow
{
  GtkButton parent_instance;

  GtkLabel *place;
  GtkLabel *score;
  GtkLabel *date;
};

G_DEFINE_FINAL_TYPE (SwClassicScoreRow, sw_classic_score_row, GTK_TYPE_BUTTON)

static void
sw_classic_score_row_class_init (SwClassicScoreRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/classic/score-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SwClassicScoreRow, place);
  gtk_widget_class_bind_template_child (widget_class, SwClassicScoreRow, score);
  gtk_widget_class_bind_template_child (widget_class, SwClassicScoreRow, date);
}

static void
sw_classic_score_row_init (SwClassicScoreRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
format_day (GDateTime *date)
{
  g_autoptr (GDateTime) local = date != NULL ? g_date_time_to_local (date) : NULL;

  return local != NULL ? g_date_time_format (local, "%x") : NULL;
}

GtkWidget *
sw_classic_score_row_new (int place, const SwClassicReplay *replay)
{
  SwClassicScoreRow *self = g_object_new (SW_TYPE_CLASSIC_SCORE_ROW, NULL);
  const int score = sw_classic_get_score (&replay->state);
  g_autofree char *day = format_day (replay->date);
  g_autofree char *name = g_strdup_printf (_ ("Place %d, score %d"), place, score);

  sw_label_print (self->place, "%d", place);
  sw_label_print (self->score, "%d", score);
  sw_label_print (self->date, "%s", day != NULL ? day : "");
  sw_style_toggle (self, "first", place == 1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "i", place);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "classic.watch-score");
  return GTK_WIDGET (self);
}
