#include "app/replay/panel.h"

#include "model/puzzle-recording.h"
#include "widgets/counter.h"
#include "widgets/history.h"
#include "widgets/star-row.h"
#include "widgets/style.h"

#include <glib/gi18n.h>

struct _SwReplayPanel
{
  AdwBin parent_instance;

  GtkLabel *result;
  SwStarRow *stars;
  SwCounter *apples;
  GtkLabel *help;
  GtkWidget *moves_card;
  SwHistory *history;
  GtkWidget *commands;
};

G_DEFINE_FINAL_TYPE (SwReplayPanel, sw_replay_panel, ADW_TYPE_BIN)

static void
sw_replay_panel_class_init (SwReplayPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SW_TYPE_COUNTER);
  g_type_ensure (SW_TYPE_HISTORY);
  g_type_ensure (SW_TYPE_STAR_ROW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/replay/panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SwReplayPanel, result);
  gtk_widget_class_bind_template_child (widget_class, SwReplayPanel, stars);
  gtk_widget_class_bind_template_child (widget_class, SwReplayPanel, apples);
  gtk_widget_class_bind_template_child (widget_class, SwReplayPanel, help);
  gtk_widget_class_bind_template_child (widget_class, SwReplayPanel, moves_card);
  gtk_widget_class_bind_template_child (widget_class, SwReplayPanel, history);
  gtk_widget_class_bind_template_child (widget_class, SwReplayPanel, commands);
}

static void
sw_replay_panel_init (SwReplayPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sw_replay_panel_set_recording (SwReplayPanel *self, SwRecording *recording)
{
  const SwReplay *puzzle = sw_recording_get_puzzle (recording);
  g_autofree char *result = sw_recording_dup_result (recording);

  gtk_label_set_text (self->result, result);
  sw_replay_panel_set_stars (self, 0);
  gtk_widget_set_visible (self->moves_card, puzzle != NULL);
  gtk_widget_set_visible (self->commands, puzzle != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->help),
                          puzzle != NULL && puzzle->help.undos + puzzle->help.hints > 0);
  if (puzzle == NULL)
    return;

  sw_label_print (self->help, _ ("Undos: %d · Hints: %d"), puzzle->help.undos, puzzle->help.hints);
  sw_move_list_set_moves (sw_history_get_list (self->history), puzzle->level, puzzle->moves);
}

void
sw_replay_panel_set_position (SwReplayPanel *self, SwRecording *recording, int position)
{
  const SwReplay *puzzle = sw_recording_get_puzzle (recording);
  const int total =
      puzzle != NULL ? puzzle->level->n_apples : (int) sw_recording_get_meals (recording)->len;

  sw_counter_print (self->apples, ngettext ("%d of %d apple", "%d of %d apples", (gulong) total),
                    sw_recording_count_meals (recording, position), total);
  if (puzzle != NULL)
    sw_move_list_set_cursor (sw_history_get_list (self->history), position);
}

void
sw_replay_panel_set_stars (SwReplayPanel *self, int stars)
{
  sw_star_row_set_earned (self->stars, stars);
  gtk_widget_set_visible (GTK_WIDGET (self->stars), stars > 0);
}
