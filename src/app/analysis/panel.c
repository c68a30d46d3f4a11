#include "app/analysis/panel.h"

#include "app/analysis/line-row.h"
#include "app/analysis/summary.h"
#include "model/review/advice.h"
#include "widgets/history.h"

struct _SwAnalysisPanel
{
  AdwBin parent_instance;

  SwSummaryCard *summary;
  SwHistory *history;
  GtkWidget *lines_card;
  GtkListBox *lines;
};

G_DEFINE_FINAL_TYPE (SwAnalysisPanel, sw_analysis_panel, ADW_TYPE_BIN)

static void
sw_analysis_panel_class_init (SwAnalysisPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SW_TYPE_HISTORY);
  g_type_ensure (SW_TYPE_SUMMARY_CARD);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/analysis/panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SwAnalysisPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, SwAnalysisPanel, history);
  gtk_widget_class_bind_template_child (widget_class, SwAnalysisPanel, lines_card);
  gtk_widget_class_bind_template_child (widget_class, SwAnalysisPanel, lines);
}

static void
sw_analysis_panel_init (SwAnalysisPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
annotate (gpointer review, SwListedMove *move)
{
  SwLine *line = sw_review_get_line (review);

  move->judgement = sw_advice_judge (review, line, move->index);
  move->on_side_line = move->index > sw_line_get_fork (line);
}

static GtkWidget *
make_line_row (gpointer line, gpointer review)
{
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", sw_line_row_new (line, review),
                       "activatable", FALSE, "focusable", FALSE, NULL);
}

/* The grades of earlier tries could answer a retry. */
static void
show_lines (SwAnalysisPanel *self, SwReview *review)
{
  gtk_widget_set_visible (self->lines_card,
                          g_list_model_get_n_items (sw_review_get_side_lines (review)) > 0
                              && sw_review_get_retry (review) == 0);
}

static void
on_changed (SwAnalysisPanel *self, SwReviewChange change, SwReview *review)
{
  SwMoveList *list = sw_history_get_list (self->history);
  const SwTrack *track = sw_line_get_track (sw_review_get_line (review));

  if (change == SW_REVIEW_TURNED)
    sw_move_list_set_moves (list, track->level, track->moves);
  if (change == SW_REVIEW_LEARNT)
    sw_summary_card_show (self->summary, review);
  if (change != SW_REVIEW_MOVED)
    sw_move_list_refresh_notes (list);

  sw_move_list_set_cursor (list, sw_review_get_cursor (review));
  show_lines (self, review);
}

void
sw_analysis_panel_watch (SwAnalysisPanel *self, SwReview *review)
{
  sw_move_list_set_annotator (sw_history_get_list (self->history), annotate, review);
  gtk_list_box_bind_model (self->lines, sw_review_get_side_lines (review), make_line_row,
                           g_object_ref (review), g_object_unref);
  g_signal_connect_object (review, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  on_changed (self, SW_REVIEW_TURNED, review);
  sw_summary_card_show (self->summary, review);
}
