#include "app/play/panel.h"

#include "widgets/counter.h"
#include "widgets/history.h"
#include "widgets/star-meter.h"
#include "widgets/style.h"

#include <glib/gi18n.h>

/* With this few steps left, their number stands out. */
#define FEW_STEPS 2

struct _SwPlayPanel
{
  AdwBin parent_instance;

  GtkWidget *cards;
  SwCounter *steps;
  SwCounter *steps_caption;
  SwCounter *apples;
  SwCounter *apples_caption;
  SwStarMeter *meter;
  GtkLabel *par_note;
  GtkLabel *undos;
  GtkLabel *hints;
  GtkLabel *cap_note;
  SwHistory *history;
};

G_DEFINE_FINAL_TYPE (SwPlayPanel, sw_play_panel, ADW_TYPE_BIN)

static void
sw_play_panel_class_init (SwPlayPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SW_TYPE_COUNTER);
  g_type_ensure (SW_TYPE_HISTORY);
  g_type_ensure (SW_TYPE_STAR_METER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/play/panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SwPlayPanel, cards);
  gtk_widget_class_bind_template_child (widget_class, SwPlayPanel, steps);
  gtk_widget_class_bind_template_child (widget_class, SwPlayPanel, steps_caption);
  gtk_widget_class_bind_template_child (widget_class, SwPlayPanel, apples);
  gtk_widget_class_bind_template_child (widget_class, SwPlayPanel, apples_caption);
  gtk_widget_class_bind_template_child (widget_class, SwPlayPanel, meter);
  gtk_widget_class_bind_template_child (widget_class, SwPlayPanel, par_note);
  gtk_widget_class_bind_template_child (widget_class, SwPlayPanel, undos);
  gtk_widget_class_bind_template_child (widget_class, SwPlayPanel, hints);
  gtk_widget_class_bind_template_child (widget_class, SwPlayPanel, cap_note);
  gtk_widget_class_bind_template_child (widget_class, SwPlayPanel, history);
}

static void
sw_play_panel_init (SwPlayPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
update_counts (SwPlayPanel *self, SwGame *game)
{
  const SwState *state = sw_game_get_state (game);
  const int limit = sw_game_get_limit (game);
  const int steps_left = limit - state->steps;
  const int apples_left = sw_apple_set_count (state->apples);

  if (limit == SW_NO_LIMIT)
    {
      sw_counter_print (self->steps, "%d", state->steps);
      /* Translators: under the number of steps made. */
      sw_counter_print (self->steps_caption, "%s", _ ("Steps, with no limit"));
    }
  else
    {
      /* Translators: the steps made, and the most that the level allows. */
      sw_counter_print (self->steps, _ ("%d of %d"), state->steps, limit);
      sw_counter_print (self->steps_caption,
                        ngettext ("%d step left", "%d steps left", (unsigned long) steps_left),
                        steps_left);
    }

  sw_style_toggle (self->steps_caption, "short",
                   limit != SW_NO_LIMIT && steps_left <= FEW_STEPS && apples_left > 0);
  sw_counter_print (self->apples, _ ("%d of %d"), sw_game_get_level (game)->n_apples - apples_left,
                    sw_game_get_level (game)->n_apples);
  sw_counter_print (self->apples_caption,
                    ngettext ("%d apple left", "%d apples left", (unsigned long) apples_left),
                    apples_left);
}

static void
set_note (GtkLabel *label, const char *text)
{
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  sw_label_print (label, "%s", text != NULL ? text : "");
}

static const char *
describe_par (SwPar par)
{
  if (par.kind == SW_PAR_BEST_KNOWN)
    return _ ("Par is the best known, not proved.");

  return par.kind == SW_PAR_UNKNOWN ? _ ("The solver gave up, so your win sets par.") : NULL;
}

static const char *
describe_cap (SwHelp help)
{
  if (sw_help_caps_stars (help))
    return _ ("This attempt is capped at two stars.");
  if (help.undos == SW_FREE_UNDOS && help.hints == SW_FREE_HINTS)
    return _ ("Another undo or hint caps this attempt at two stars.");
  if (help.undos == SW_FREE_UNDOS)
    return _ ("Another undo caps this attempt at two stars.");

  return help.hints == SW_FREE_HINTS ? _ ("Another hint caps this attempt at two stars.") : NULL;
}

/* Past the free number there is nothing left to count towards. */
static void
update_help (SwPlayPanel *self, SwHelp help)
{
  if (help.undos > SW_FREE_UNDOS)
    sw_label_print (self->undos, _ ("Undos: %d"), help.undos);
  else
    sw_label_print (self->undos, _ ("Undos %d of %d"), help.undos, SW_FREE_UNDOS);

  if (help.hints > SW_FREE_HINTS)
    sw_label_print (self->hints, _ ("Hints: %d"), help.hints);
  else
    sw_label_print (self->hints, _ ("Hints %d of %d"), help.hints, SW_FREE_HINTS);

  set_note (self->cap_note, describe_cap (help));
}

static void
update (SwPlayPanel *self, SwChange change, SwGame *game)
{
  const SwAttempt *attempt = sw_game_get_attempt (game);
  const SwHelp help = sw_attempt_get_help (attempt);
  SwMoveList *list = sw_history_get_list (self->history);

  update_counts (self, game);
  sw_star_meter_update (self->meter, sw_game_get_par (game), sw_game_get_limit (game),
                        sw_attempt_get_cursor (attempt));
  set_note (self->par_note, describe_par (sw_game_get_par (game)));

  update_help (self, help);

  if (change == SW_CHANGE_MOVED || change == SW_CHANGE_RESET)
    sw_move_list_set_moves (list, sw_game_get_level (game), sw_attempt_get_moves (attempt));
  sw_move_list_set_cursor (list, sw_attempt_get_cursor (attempt));
}

void
sw_play_panel_watch (SwPlayPanel *self, SwGame *game)
{
  g_signal_connect_object (game, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self, SW_CHANGE_RESET, game);
}

GtkWidget *
sw_play_panel_get_cards (SwPlayPanel *self)
{
  return self->cards;
}
