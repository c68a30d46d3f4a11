#include "model/classic/game.h"

#include "arcade/autopilot/autopilot.h"
#include "arcade/classic/turn-queue.h"

/* A step that is later than this was held up by a freeze, and not by a low frame rate. */
#define MAX_LATENESS (250 * G_TIME_SPAN_MILLISECOND)

struct _SwClassicGame
{
  GObject parent_instance;

  SwClassicReplay *replay;
  SwAutopilot *autopilot; /* NULL in a player's game */
  SwTurnQueue turns;
  SwPhase phase;
  int haste;

  gint64 step_time;
  gint64 due;      /* when the next step is; a delay for as long as `is_timed` is false */
  bool is_timed;   /* whether the game has been told the time since it began to run */
  bool is_holding; /* no step has been made since the last pause */
};

G_DEFINE_FINAL_TYPE (SwClassicGame, sw_classic_game, G_TYPE_OBJECT)

static guint stepped_signal;
static guint phase_signal;

static void
sw_classic_game_finalize (GObject *object)
{
  SwClassicGame *self = SW_CLASSIC_GAME (object);

  sw_classic_replay_unref (self->replay);
  g_clear_pointer (&self->autopilot, sw_autopilot_free);

  G_OBJECT_CLASS (sw_classic_game_parent_class)->finalize (object);
}

static void
sw_classic_game_class_init (SwClassicGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_classic_game_finalize;

  stepped_signal = g_signal_new ("stepped", SW_TYPE_CLASSIC_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  phase_signal = g_signal_new ("phase-changed", SW_TYPE_CLASSIC_GAME, G_SIGNAL_RUN_LAST, 0, NULL,
                               NULL, NULL, G_TYPE_NONE, 0);
}

static void
sw_classic_game_init (SwClassicGame *self)
{
  self->haste = 1;
}

static SwClassicGame *
make_game (SwClassicReplay *replay, SwPhase phase)
{
  SwClassicGame *self = g_object_new (SW_TYPE_CLASSIC_GAME, NULL);

  self->replay = replay;
  self->phase = phase;
  return self;
}

SwClassicGame *
sw_classic_game_new (const SwClassicOptions *options, guint64 seed)
{
  return make_game (sw_classic_replay_new (options, seed), SW_PHASE_READY);
}

SwClassicGame *
sw_classic_game_new_on_autopilot (const SwClassicOptions *options, guint64 seed)
{
  SwClassicGame *self = make_game (sw_classic_replay_new (options, seed), SW_PHASE_RUNNING);

  self->replay->by_autopilot = true;
  self->autopilot = sw_autopilot_new (&options->grid);
  return self;
}

SwClassicGame *
sw_classic_game_new_from_replay (const SwClassicReplay *replay)
{
  g_assert (replay->state.status == SW_CLASSIC_PLAYING && !replay->by_autopilot);

  return make_game (sw_classic_replay_copy (replay), SW_PHASE_PAUSED);
}

SwPhase
sw_classic_game_get_phase (SwClassicGame *self)
{
  return self->phase;
}

bool
sw_classic_game_has_just_ended (SwClassicGame *self, gint64 now)
{
  return self->phase == SW_PHASE_ENDED && now - self->step_time < SW_CLASSIC_REACTION_TIME;
}

const SwClassicState *
sw_classic_game_get_state (SwClassicGame *self)
{
  return &self->replay->state;
}

bool
sw_classic_game_is_on_autopilot (SwClassicGame *self)
{
  return self->autopilot != NULL;
}

const SwClassicReplay *
sw_classic_game_get_replay (SwClassicGame *self)
{
  return self->replay;
}

static void
date_now (SwClassicReplay *replay)
{
  g_clear_pointer (&replay->date, g_date_time_unref);
  replay->date = g_date_time_new_now_local ();
}

SwClassicReplay *
sw_classic_game_dup_replay (SwClassicGame *self)
{
  SwClassicReplay *copy = sw_classic_replay_copy (self->replay);

  if (self->phase != SW_PHASE_ENDED)
    date_now (copy);

  return copy;
}

static void
set_phase (SwClassicGame *self, SwPhase phase)
{
  if (self->phase == phase)
    return;

  self->phase = phase;
  g_signal_emit (self, phase_signal, 0);
}

static void
run_after (SwClassicGame *self, gint64 delay)
{
  self->due = delay;
  self->is_timed = false;
  self->is_holding = delay > 0;
  set_phase (self, SW_PHASE_RUNNING);
}

void
sw_classic_game_press (SwClassicGame *self, SwDirection key)
{
  if (self->autopilot != NULL || self->phase == SW_PHASE_PAUSED || self->phase == SW_PHASE_ENDED)
    return;

  sw_turn_queue_press (&self->turns, &self->replay->state, key);
  if (self->phase == SW_PHASE_READY || self->is_holding)
    run_after (self, 0);
}

void
sw_classic_game_pause (SwClassicGame *self)
{
  if (self->phase != SW_PHASE_RUNNING)
    return;

  self->turns = (SwTurnQueue){ 0 };
  set_phase (self, SW_PHASE_PAUSED);
}

void
sw_classic_game_resume (SwClassicGame *self)
{
  if (self->phase == SW_PHASE_PAUSED)
    run_after (self, self->autopilot != NULL ? 0 : SW_CLASSIC_RESUME_DELAY);
}

void
sw_classic_game_set_haste (SwClassicGame *self, int haste)
{
  g_assert (self->autopilot != NULL && haste >= 1);

  self->haste = haste;
}

int
sw_classic_game_get_haste (SwClassicGame *self)
{
  return self->haste;
}

gint64
sw_classic_game_get_step_time (SwClassicGame *self)
{
  return self->step_time;
}

gint64
sw_classic_game_get_interval (SwClassicGame *self)
{
  const SwClassicState *state = &self->replay->state;

  return sw_classic_options_get_interval (&state->options, sw_classic_get_score (state))
         / self->haste;
}

static void
step (SwClassicGame *self)
{
  const SwClassicState *state = &self->replay->state;
  const SwDirection move = self->autopilot != NULL ? sw_autopilot_steer (self->autopilot, state)
                                                   : sw_turn_queue_take (&self->turns, state);
  const SwOutcome outcome = sw_classic_replay_step (self->replay, move);

  self->is_holding = false;
  self->step_time = self->due;
  self->due += sw_classic_game_get_interval (self);
  g_signal_emit (self, stepped_signal, 0, (int) outcome);

  if (state->status != SW_CLASSIC_PLAYING)
    {
      date_now (self->replay);
      set_phase (self, SW_PHASE_ENDED);
    }
}

void
sw_classic_game_advance (SwClassicGame *self, gint64 now)
{
  if (self->phase != SW_PHASE_RUNNING)
    return;

  if (!self->is_timed)
    self->due += now;
  else if (now - self->due > MAX_LATENESS)
    self->due = self->autopilot != NULL ? now - MAX_LATENESS : now;
  self->is_timed = true;

  while (self->phase == SW_PHASE_RUNNING && self->due <= now)
    step (self);
}
