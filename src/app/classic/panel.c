#include "app/classic/panel.h"

#include "widgets/arcade/score-table.h"
#include "widgets/caption.h"
#include "widgets/style.h"

#include <glib/gi18n.h>

struct _SwClassicPanel
{
  AdwBin parent_instance;

  GtkLabel *score;
  GtkLabel *best;
  GtkProgressBar *filled;
  GtkWidget *haste;
  GtkWidget *no_scores;
  GtkBox *table;
  GtkWidget *pause_button;
  GtkImage *pause_icon;
  GtkLabel *pause_label;
};

G_DEFINE_FINAL_TYPE (SwClassicPanel, sw_classic_panel, ADW_TYPE_BIN)

static void
sw_classic_panel_class_init (SwClassicPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SW_TYPE_CAPTION);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/classic/panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SwClassicPanel, score);
  gtk_widget_class_bind_template_child (widget_class, SwClassicPanel, best);
  gtk_widget_class_bind_template_child (widget_class, SwClassicPanel, filled);
  gtk_widget_class_bind_template_child (widget_class, SwClassicPanel, haste);
  gtk_widget_class_bind_template_child (widget_class, SwClassicPanel, no_scores);
  gtk_widget_class_bind_template_child (widget_class, SwClassicPanel, table);
  gtk_widget_class_bind_template_child (widget_class, SwClassicPanel, pause_button);
  gtk_widget_class_bind_template_child (widget_class, SwClassicPanel, pause_icon);
  gtk_widget_class_bind_template_child (widget_class, SwClassicPanel, pause_label);
}

static void
sw_classic_panel_init (SwClassicPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
update_score (SwClassicPanel *self, SwClassicSession *session)
{
  const SwClassicState *state = sw_classic_game_get_state (sw_classic_session_get_game (session));
  const int score = sw_classic_get_score (state);

  sw_label_print (self->score, "%d", score);
  sw_label_print (self->best, "%d", sw_classic_session_get_best (session));
  gtk_progress_bar_set_fraction (self->filled,
                                 (double) score / sw_classic_get_top_score (&state->options));
}

static void
update_table (SwClassicPanel *self, SwClassicSession *session)
{
  const GPtrArray *table = sw_classic_session_get_table (session);

  sw_score_table_clear (self->table);
  for (int place = 1; place <= (int) table->len; place++)
    {
      const SwClassicReplay *replay =
          sw_classic_recording_get_replay (g_ptr_array_index (table, place - 1));

      sw_score_table_append (
          self->table,
          &(SwScoreRow){ place, sw_classic_get_score (&replay->state), replay->date,
                         place == sw_classic_session_get_place (session), "classic.watch-score" });
    }

  gtk_widget_set_visible (self->no_scores, table->len == 0);
}

static void
update_commands (SwClassicPanel *self, SwClassicGame *game)
{
  const bool paused = sw_classic_game_get_phase (game) == SW_PHASE_PAUSED;
  const char *verb = paused ? _ ("Resume") : _ ("Pause");

  sw_label_print (self->pause_label, "%s", verb);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->pause_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, verb, -1);
  gtk_image_set_from_icon_name (self->pause_icon, paused ? "media-playback-start-symbolic"
                                                         : "media-playback-pause-symbolic");
  gtk_widget_set_visible (self->haste, sw_classic_game_is_on_autopilot (game));
}

static void
on_changed (SwClassicPanel *self, SwClassicSession *session)
{
  update_score (self, session);
  update_commands (self, sw_classic_session_get_game (session));
}

static void
on_stepped (SwClassicPanel *self, int outcome, SwClassicSession *session)
{
  if (outcome == SW_OUTCOME_ATE)
    update_score (self, session);
}

void
sw_classic_panel_watch (SwClassicPanel *self, SwClassicSession *session)
{
  g_signal_connect_object (session, "table-changed", G_CALLBACK (update_table), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  update_table (self, session);
  on_changed (self, session);
}
