#include "app/editor/checks-view.h"

#include "app/editor/check-row.h"
#include "widgets/fold-box.h"
#include "widgets/star-meter.h"
#include "widgets/style.h"

#include <glib/gi18n.h>

/* A tick comes before its frame's layout, so only the second sees where new rows are. */
#define FRAMES_FOR_LAYOUT 2

struct _SwChecksView
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  SwStarMeter *meter;
  GtkWidget *aims;
  GtkWidget *suggestions_group;
  GtkSpinner *spinner;
  GtkLabel *suggestions_status;
  GtkListBox *suggestions;
  GtkWidget *warnings_group;
  GtkListBox *warnings;
  GtkWidget *rating_group;
  GtkLabel *rating;
  GtkWidget *orders_group;
  GtkListBox *orders;

  bool was_searching;
  int frames_to_wait; /* until the suggestions are scrolled to */
};

G_DEFINE_FINAL_TYPE (SwChecksView, sw_checks_view, ADW_TYPE_BIN)

static void
show_suggestion (SwChecksView *self, const SwSuggestion *suggestion, int index)
{
  g_autofree char *title = sw_edit_describe (&suggestion->edit, &suggestion->level->grid);
  g_autofree char *subtitle =
      suggestion->difficulty == SW_DIFFICULTY_UNKNOWN
          ? g_strdup_printf (_ ("Par %d"), suggestion->par)
          /* Translators: what an edit would give. %s is a band of difficulty, such as Hard. */
          : g_strdup_printf (_ ("Par %d · %s %.1f"), suggestion->par,
                             sw_band_get_name (sw_difficulty_get_band (suggestion->difficulty)),
                             sw_difficulty_to_number (suggestion->difficulty));

  sw_check_rows_set (self->suggestions, index,
                     &(SwCheckItem){ title, subtitle, .number = index + 1,
                                     .action = "editor.take-suggestion", .target = index });
}

static void
show_suggestions_status (SwChecksView *self, const SwSuggestions *found)
{
  GtkLabel *label = self->suggestions_status;

  if (found == NULL)
    sw_label_print (label, "%s", _ ("Trying every single edit…"));
  else if (found->n_best > 0)
    sw_label_print (
        label, ngettext ("The best of %d edit tried", "The best of %d edits tried", found->n_tried),
        found->n_tried);
  else if (found->n_tried == found->n_edits)
    sw_label_print (label, "%s", _ ("No single edit makes a clear difference."));
  else
    sw_label_print (label, "%s", _ ("The search gave up before it found an edit that does that."));
}

/* In a small window they are below the fold. The buttons stay in sight, for the next round. */
static gboolean
scroll_to_suggestions (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SwChecksView *self = SW_CHECKS_VIEW (widget);
  GtkWidget *content = gtk_widget_get_parent (self->aims);
  graphene_rect_t aims, group;

  if (--self->frames_to_wait > 0)
    return G_SOURCE_CONTINUE;

  if (gtk_widget_get_mapped (self->suggestions_group)
      && gtk_widget_compute_bounds (self->aims, content, &aims)
      && gtk_widget_compute_bounds (self->suggestions_group, content, &group))
    {
      GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);

      gtk_adjustment_clamp_page (adjustment, aims.origin.y, group.origin.y + group.size.height);
      /* This ends GTK's own glide to the button that was clicked, which would scroll back. */
      gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment));
    }

  return G_SOURCE_REMOVE;
}

static void
reveal_suggestions (SwChecksView *self)
{
  if (self->frames_to_wait == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_suggestions, NULL, NULL);

  self->frames_to_wait = FRAMES_FOR_LAYOUT;
}

static void
show_suggestions (SwChecksView *self, SwJudge *judge)
{
  const SwSuggestions *found = sw_judge_get_suggestions (judge);
  const bool searching = sw_judge_is_suggesting (judge);
  const int count = found != NULL ? found->n_best : 0;

  for (int i = 0; i < count; i++)
    show_suggestion (self, &found->best[i], i);
  sw_check_rows_end (self->suggestions, count);

  show_suggestions_status (self, found);
  gtk_spinner_set_spinning (self->spinner, searching);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), searching);
  gtk_widget_set_visible (GTK_WIDGET (self->suggestions), count > 0);
  gtk_widget_set_visible (self->suggestions_group, searching || found != NULL);

  if (searching != self->was_searching)
    reveal_suggestions (self);
  self->was_searching = searching;
}

static void
show_warning (SwChecksView *self, int row, const SwFinding *finding, int index)
{
  const bool has_cells = finding->cells->len > 0;
  g_autofree char *fix = sw_finding_dup_fix_label (finding);

  sw_check_rows_set (
      self->warnings, row,
      &(SwCheckItem){ finding->message, .tooltip = has_cells ? _ ("Show on the Board") : NULL,
                      .action = "editor.show-warning", .target = index, .is_inert = !has_cells,
                      .fix = fix, .fix_target = (int) finding->kind });
}

/* Errors, and a search that gave up, are the verdict itself. */
static void
show_warnings (SwChecksView *self, SwJudge *judge)
{
  const SwFinding *finding;
  int count = 0;

  for (int i = 0; (finding = sw_judge_get_finding (judge, i)) != NULL; i++)
    if (!sw_finding_is_error (finding) && finding->kind != SW_FINDING_UNDECIDED)
      show_warning (self, count++, finding, i);

  sw_check_rows_end (self->warnings, count);
  gtk_widget_set_visible (self->warnings_group, count > 0);
}

static char *
describe_order (const SwAppleOrder *order, const SwGrid *grid)
{
  /* A left-to-right mark, so that the arrows point the way of the order in every language. */
  GString *text = g_string_new ("\u200e");

  for (int i = 0; i < order->n_apples; i++)
    g_string_append_printf (text, "%s(%d,\u00a0%d)", i > 0 ? " → " : "",
                            sw_grid_y (grid, order->apples[i]), sw_grid_x (grid, order->apples[i]));

  return g_string_free (text, FALSE);
}

static void
show_orders (SwChecksView *self, const SwRating *rating, const SwGrid *grid)
{
  const int count = rating != NULL ? (int) rating->orders->len : 0;

  for (int i = 0; i < count; i++)
    {
      const SwAppleOrder *order = &g_array_index (rating->orders, SwAppleOrder, i);
      g_autofree char *apples = describe_order (order, grid);

      sw_check_rows_set (self->orders, i,
                         &(SwCheckItem){ apples, order->moves, _ ("Show on the Board"),
                                         .action = "editor.show-order", .target = i });
    }

  sw_check_rows_end (self->orders, count);
  gtk_widget_set_visible (self->orders_group, count > 0);
}

static void
show_rating (SwChecksView *self, SwJudge *judge)
{
  const SwRating *rating = sw_judge_get_rating (judge);
  const bool coming = sw_judge_get_phase (judge) == SW_JUDGE_STUDYING;

  if (rating != NULL)
    {
      g_auto (GStrv) lines = sw_rating_describe (rating);
      g_autofree char *text = g_strjoinv ("\n", lines);

      sw_label_print (self->rating, "%s", text);
    }
  else
    sw_label_print (self->rating, "%s", _ ("Thinking…"));

  gtk_widget_set_visible (self->rating_group, rating != NULL || coming);
  show_orders (self, rating, &sw_judge_get_level (judge)->grid);
}

/* A tab that is out of sight catches up when it is shown. */
static void
on_judged (SwChecksView *self, SwJudge *judge)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const SwJudgePhase phase = sw_judge_get_phase (judge);
  const SwPar par = sw_judge_get_par (judge);
  const bool slow = sw_judge_is_slow (judge);

  show_suggestions (self, judge);

  if (phase != SW_JUDGE_SOLVING || slow)
    {
      if (sw_par_has_steps (par))
        sw_star_meter_update (self->meter, par,
                              sw_limit_for_level (sw_judge_get_level (judge), par), 0);
      else
        gtk_widget_set_visible (GTK_WIDGET (self->meter), FALSE);
    }

  if (phase == SW_JUDGE_NO_APPLES || phase == SW_JUDGE_DONE || slow)
    {
      show_warnings (self, judge);
      show_rating (self, judge);
    }
}

static void
sw_checks_view_class_init (SwChecksViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SW_TYPE_FOLD_BOX);
  g_type_ensure (SW_TYPE_STAR_METER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/editor/checks-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SwChecksView, scroller);
  gtk_widget_class_bind_template_child (widget_class, SwChecksView, meter);
  gtk_widget_class_bind_template_child (widget_class, SwChecksView, aims);
  gtk_widget_class_bind_template_child (widget_class, SwChecksView, suggestions_group);
  gtk_widget_class_bind_template_child (widget_class, SwChecksView, spinner);
  gtk_widget_class_bind_template_child (widget_class, SwChecksView, suggestions_status);
  gtk_widget_class_bind_template_child (widget_class, SwChecksView, suggestions);
  gtk_widget_class_bind_template_child (widget_class, SwChecksView, warnings_group);
  gtk_widget_class_bind_template_child (widget_class, SwChecksView, warnings);
  gtk_widget_class_bind_template_child (widget_class, SwChecksView, rating_group);
  gtk_widget_class_bind_template_child (widget_class, SwChecksView, rating);
  gtk_widget_class_bind_template_child (widget_class, SwChecksView, orders_group);
  gtk_widget_class_bind_template_child (widget_class, SwChecksView, orders);
}

static void
sw_checks_view_init (SwChecksView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sw_checks_view_watch (SwChecksView *self, SwJudge *judge)
{
  g_signal_connect_object (judge, "changed", G_CALLBACK (on_judged), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self, "map", G_CALLBACK (on_judged), judge, G_CONNECT_AFTER);
}
