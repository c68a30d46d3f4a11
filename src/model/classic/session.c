#include "model/classic/session.h"

struct _SwClassicSession
{
  GObject parent_instance;

  SwStore *store;
  GSettings *settings;

  SwClassicGame *game;
  GPtrArray *table;
  int haste;
  SwClassicReplay *abandoned; /* what a restart can be undone to, or NULL */
};

G_DEFINE_FINAL_TYPE (SwClassicSession, sw_classic_session, G_TYPE_OBJECT)

static guint game_signal;
static guint table_signal;
static guint changed_signal;
static guint stepped_signal;

static void
sw_classic_session_finalize (GObject *object)
{
  SwClassicSession *self = SW_CLASSIC_SESSION (object);

  g_clear_pointer (&self->abandoned, sw_classic_replay_unref);
  g_ptr_array_unref (self->table);
  g_object_unref (self->game);
  g_object_unref (self->settings);
  g_object_unref (self->store);

  G_OBJECT_CLASS (sw_classic_session_parent_class)->finalize (object);
}

static void
sw_classic_session_class_init (SwClassicSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_classic_session_finalize;

  game_signal = g_signal_new ("game-changed", SW_TYPE_CLASSIC_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                              NULL, NULL, G_TYPE_NONE, 0);
  table_signal = g_signal_new ("table-changed", SW_TYPE_CLASSIC_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                               NULL, NULL, G_TYPE_NONE, 0);
  changed_signal = g_signal_new ("changed", SW_TYPE_CLASSIC_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  stepped_signal = g_signal_new ("stepped", SW_TYPE_CLASSIC_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
sw_classic_session_init (SwClassicSession *self)
{
  self->haste = 1;
}

static SwClassicOptions
get_chosen_options (SwClassicSession *self)
{
  return (SwClassicOptions){
    .grid = { g_settings_get_int (self->settings, "cols"),
              g_settings_get_int (self->settings, "rows"),
              g_settings_get_boolean (self->settings, "wrap") },
    .step_ms = g_settings_get_int (self->settings, "step-ms"),
    .n_foods = g_settings_get_int (self->settings, "foods"),
    .speeds_up = g_settings_get_boolean (self->settings, "speed-up"),
    .two_keys = g_settings_get_boolean (self->settings, "two-keys"),
  };
}

static bool
player_is_under_way (SwClassicSession *self)
{
  const SwClassicState *state = sw_classic_game_get_state (self->game);

  return !sw_classic_game_is_on_autopilot (self->game) && state->status == SW_CLASSIC_PLAYING
         && state->steps > 0;
}

static void
load_table (SwClassicSession *self)
{
  g_clear_pointer (&self->table, g_ptr_array_unref);
  self->table =
      sw_classic_tables_load (self->store, &sw_classic_game_get_state (self->game)->options);
  g_signal_emit (self, table_signal, 0);
}

static void
keep_unfinished (SwClassicSession *self)
{
  if (!player_is_under_way (self))
    return;

  g_autoptr (SwClassicReplay) replay = sw_classic_game_dup_replay (self->game);

  sw_classic_records_set_unfinished (self->store, replay);
}

/* Hands over the player's game, which is then no longer unfinished. */
static SwClassicReplay *
close_game (SwClassicSession *self)
{
  SwClassicReplay *replay = sw_classic_game_dup_replay (self->game);

  sw_classic_tables_enter (self->store, replay);
  sw_classic_records_set_unfinished (self->store, NULL);
  load_table (self);
  return replay;
}

/* Saving at each meal means that not even a power cut costs a point. */
static void
on_stepped (SwClassicSession *self, int outcome)
{
  if (outcome == SW_OUTCOME_ATE)
    keep_unfinished (self);

  g_signal_emit (self, stepped_signal, 0, outcome);
}

static void
on_phase_changed (SwClassicSession *self)
{
  const SwPhase phase = sw_classic_game_get_phase (self->game);
  const bool by_player = !sw_classic_game_is_on_autopilot (self->game);

  if (by_player)
    g_clear_pointer (&self->abandoned, sw_classic_replay_unref);

  if (phase == SW_PHASE_PAUSED)
    keep_unfinished (self);
  else if (phase == SW_PHASE_ENDED && by_player)
    sw_classic_replay_unref (close_game (self));

  g_signal_emit (self, changed_signal, 0);
}

/* Takes over `game`. */
static void
set_game (SwClassicSession *self, SwClassicGame *game)
{
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);
  g_clear_object (&self->game);

  self->game = game;
  load_table (self);
  g_signal_connect_object (game, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "phase-changed", G_CALLBACK (on_phase_changed), self,
                           G_CONNECT_SWAPPED);

  g_signal_emit (self, game_signal, 0);
  g_signal_emit (self, changed_signal, 0);
}

static void
start_game (SwClassicSession *self, bool on_autopilot)
{
  const SwClassicOptions options = get_chosen_options (self);
  const guint64 high_bits = g_random_int ();
  const guint64 seed = high_bits << 32U | g_random_int ();
  SwClassicGame *game = on_autopilot ? sw_classic_game_new_on_autopilot (&options, seed)
                                     : sw_classic_game_new (&options, seed);

  if (on_autopilot)
    sw_classic_game_set_haste (game, self->haste);

  set_game (self, game);
}

static void
return_to_player (SwClassicSession *self)
{
  g_autoptr (SwClassicReplay) replay = sw_classic_records_load_unfinished (self->store);

  if (replay != NULL)
    set_game (self, sw_classic_game_new_from_replay (replay));
  else
    start_game (self, false);
}

static void
on_options_changed (SwClassicSession *self)
{
  if (sw_classic_session_has_other_options (self) && !player_is_under_way (self))
    start_game (self, sw_classic_game_is_on_autopilot (self->game));
  else
    g_signal_emit (self, changed_signal, 0);
}

SwClassicSession *
sw_classic_session_new (SwServices *services)
{
  SwClassicSession *self = g_object_new (SW_TYPE_CLASSIC_SESSION, NULL);

  g_set_object (&self->store, sw_services_get (services, SW_TYPE_STORE));
  g_set_object (&self->settings, sw_services_get_settings (services, "Classic"));
  g_signal_connect_object (self->settings, "changed", G_CALLBACK (on_options_changed), self,
                           G_CONNECT_SWAPPED);
  return_to_player (self);
  return self;
}

SwClassicGame *
sw_classic_session_get_game (SwClassicSession *self)
{
  return self->game;
}

const GPtrArray *
sw_classic_session_get_table (SwClassicSession *self)
{
  return self->table;
}

void
sw_classic_session_reload_table (SwClassicSession *self)
{
  load_table (self);
  g_signal_emit (self, changed_signal, 0);
}

int
sw_classic_session_get_place (SwClassicSession *self)
{
  const SwClassicReplay *replay = sw_classic_game_get_replay (self->game);

  for (guint i = 0; i < self->table->len && replay->state.status != SW_CLASSIC_PLAYING; i++)
    if (sw_classic_recording_get_replay (g_ptr_array_index (self->table, i))->seed == replay->seed)
      return (int) i + 1;

  return 0;
}

int
sw_classic_session_get_best (SwClassicSession *self)
{
  const int own = sw_classic_game_is_on_autopilot (self->game)
                      ? 0
                      : sw_classic_get_score (sw_classic_game_get_state (self->game));

  if (self->table->len == 0)
    return own;

  const SwClassicReplay *top = sw_classic_recording_get_replay (g_ptr_array_index (self->table, 0));

  return MAX (own, sw_classic_get_score (&top->state));
}

bool
sw_classic_session_has_other_options (SwClassicSession *self)
{
  const SwClassicOptions chosen = get_chosen_options (self);

  return !sw_classic_options_equal (&chosen, &sw_classic_game_get_state (self->game)->options);
}

void
sw_classic_session_restart (SwClassicSession *self)
{
  if (player_is_under_way (self))
    {
      g_clear_pointer (&self->abandoned, sw_classic_replay_unref);
      self->abandoned = close_game (self);
    }

  start_game (self, sw_classic_game_is_on_autopilot (self->game));
}

bool
sw_classic_session_can_undo_restart (SwClassicSession *self)
{
  return self->abandoned != NULL;
}

void
sw_classic_session_undo_restart (SwClassicSession *self)
{
  g_autoptr (SwClassicReplay) replay = g_steal_pointer (&self->abandoned);

  if (replay == NULL)
    return;

  sw_classic_records_set_unfinished (self->store, replay);
  return_to_player (self);
}

void
sw_classic_session_set_autopilot (SwClassicSession *self, bool on)
{
  if (on == sw_classic_game_is_on_autopilot (self->game))
    return;

  keep_unfinished (self);
  if (on)
    start_game (self, true);
  else
    return_to_player (self);
}

void
sw_classic_session_set_haste (SwClassicSession *self, int haste)
{
  self->haste = haste;
  if (sw_classic_game_is_on_autopilot (self->game))
    sw_classic_game_set_haste (self->game, haste);
}
