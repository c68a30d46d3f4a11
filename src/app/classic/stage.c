#include "app/classic/stage.h"

#include "app/classic/reports.h"
#include "model/classic/narration.h"
#include "model/sounds.h"
#include "widgets/board-card.h"
#include "widgets/board.h"
#include "widgets/focus.h"
#include "widgets/pad.h"

#include <string.h>

struct _SwClassicStage
{
  AdwBin parent_instance;

  SwMessageBar *message_bar;
  SwBoard *board;
  SwPad *pad;
  GtkWidget *card;

  SwClassicSession *session;
  SwSounds *sounds;
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (SwClassicStage, sw_classic_stage, ADW_TYPE_BIN)

static SwClassicGame *
get_game (SwClassicStage *self)
{
  return sw_classic_session_get_game (self->session);
}

static SwScene
make_scene (const SwClassicState *state)
{
  SwScene scene = { sw_classic_get_snake (state), .n_apples = state->n_foods };

  memcpy (scene.apples, state->foods, sizeof state->foods);
  if (state->status != SW_CLASSIC_PLAYING)
    scene.mood = state->status == SW_CLASSIC_WON ? SW_MOOD_WON : SW_MOOD_LOST;

  return scene;
}

/* Not at each step, which no screen reader could keep up with. */
static void
describe_board (SwClassicStage *self)
{
  SwClassicGame *game = get_game (self);
  g_autofree char *description = sw_narrate_classic_position (sw_classic_game_get_state (game),
                                                              sw_classic_game_get_phase (game));

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->board), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

static void
show_step (SwClassicStage *self, SwOutcome outcome)
{
  SwClassicGame *game = get_game (self);
  const SwClassicReplay *replay = sw_classic_game_get_replay (game);
  const SwScene scene = make_scene (&replay->state);

  if (!sw_outcome_is_step (outcome))
    {
      sw_board_show_scene (self->board, &scene, SW_MOTION_JUMP);
      sw_board_bump (self->board, sw_direction_of_move (replay->moves->str[replay->moves->len - 1]),
                     outcome);
      return;
    }

  const gint64 glide_ms = sw_classic_game_get_interval (game) / G_TIME_SPAN_MILLISECOND;

  sw_board_set_glide (self->board, (int) MAX (glide_ms, 1), SW_EASING_LINEAR);
  sw_board_glide_since (self->board, &scene, sw_classic_game_get_step_time (game));
}

static void
on_stepped (SwClassicStage *self, int outcome)
{
  SwClassicGame *game = get_game (self);
  const SwClassicStatus status = sw_classic_game_get_state (game)->status;

  show_step (self, (SwOutcome) outcome);

  if (status != SW_CLASSIC_PLAYING)
    sw_sounds_play (self->sounds, status == SW_CLASSIC_WON ? SW_SOUND_WIN : SW_SOUND_LOSE);
  else if (outcome == SW_OUTCOME_ATE && sw_classic_game_get_haste (game) == 1)
    {
      sw_sounds_play (self->sounds, SW_SOUND_EAT);
      describe_board (self);
    }
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  sw_classic_game_advance (get_game (SW_CLASSIC_STAGE (widget)),
                           gdk_frame_clock_get_frame_time (clock));
  return G_SOURCE_CONTINUE;
}

static void
set_ticking (SwClassicStage *self, bool ticking)
{
  if (ticking && self->tick_id == 0)
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
  else if (!ticking && self->tick_id != 0)
    {
      gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
      self->tick_id = 0;
    }
}

/* The card keeps clear of the head, which is where the game ended or will go on. */
static void
show_card (SwClassicStage *self)
{
  const SwClassicState *state = sw_classic_game_get_state (get_game (self));
  const bool appears = !gtk_widget_get_visible (self->card);

  /* The card takes the focus itself. Left to appear on its own it would hand it to its first
   * button, which a late or held Space would press. */
  gtk_widget_set_visible (self->card, TRUE);
  sw_board_card_avoid (self->card, &state->options.grid, state->snake[0]);
  sw_classic_report_card (SW_RESULT_CARD (self->card), self->session);
  if (appears && !sw_focus_is_in_popup (self->card))
    gtk_widget_grab_focus (self->card);
}

static void
hide_card (SwClassicStage *self)
{
  if (gtk_widget_is_focus (self->card))
    gtk_widget_grab_focus (GTK_WIDGET (self->board));

  sw_board_card_hide (self->card, GTK_WIDGET (self->board));
}

static void
on_changed (SwClassicStage *self)
{
  const SwPhase phase = sw_classic_game_get_phase (get_game (self));

  set_ticking (self, phase == SW_PHASE_RUNNING);
  sw_classic_report_message (self->message_bar, self->session);
  describe_board (self);

  if (phase == SW_PHASE_PAUSED || phase == SW_PHASE_ENDED)
    show_card (self);
  else
    hide_card (self);
}

static void
on_game_changed (SwClassicStage *self)
{
  const SwClassicReplay *replay = sw_classic_game_get_replay (get_game (self));
  g_autoptr (SwLevel) level = sw_classic_replay_dup_level (replay);
  const SwScene scene = make_scene (&replay->state);

  sw_pad_set_two_keys (self->pad, replay->state.options.two_keys);
  sw_board_set_level (self->board, level);
  sw_board_show_scene (self->board, &scene, SW_MOTION_JUMP);
}

static void
sw_classic_stage_dispose (GObject *object)
{
  SwClassicStage *self = SW_CLASSIC_STAGE (object);

  set_ticking (self, false);
  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (self->session, self);
  g_clear_object (&self->session);
  g_clear_object (&self->sounds);

  G_OBJECT_CLASS (sw_classic_stage_parent_class)->dispose (object);
}

static void
sw_classic_stage_class_init (SwClassicStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sw_classic_stage_dispose;

  g_type_ensure (SW_TYPE_BOARD);
  g_type_ensure (SW_TYPE_MESSAGE_BAR);
  g_type_ensure (SW_TYPE_PAD);
  g_type_ensure (SW_TYPE_RESULT_CARD);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/snakewise/Snakewise/classic/stage.ui");
  gtk_widget_class_bind_template_child (widget_class, SwClassicStage, message_bar);
  gtk_widget_class_bind_template_child (widget_class, SwClassicStage, board);
  gtk_widget_class_bind_template_child (widget_class, SwClassicStage, pad);
  gtk_widget_class_bind_template_child (widget_class, SwClassicStage, card);
}

static void
sw_classic_stage_init (SwClassicStage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sw_board_card_attach (self->card, GTK_WIDGET (self->board));
}

void
sw_classic_stage_watch (SwClassicStage *self, SwClassicSession *session, SwServices *services)
{
  g_set_object (&self->session, session);
  g_set_object (&self->sounds, sw_services_get (services, SW_TYPE_SOUNDS));
  sw_sounds_prepare (self->sounds);
  g_settings_bind (sw_services_get_settings (services, NULL), "show-pad", self->pad, "visible",
                   G_SETTINGS_BIND_GET);

  g_signal_connect_swapped (session, "game-changed", G_CALLBACK (on_game_changed), self);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (session, "stepped", G_CALLBACK (on_stepped), self);
  on_game_changed (self);
  on_changed (self);
}

void
sw_classic_stage_take_focus (SwClassicStage *self)
{
  gtk_widget_grab_focus (gtk_widget_get_visible (self->card) ? self->card
                                                             : GTK_WIDGET (self->board));
}
