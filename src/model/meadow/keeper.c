#include "model/meadow/keeper.h"

#include "model/meadow/records.h"
#include "model/meadow/saves.h"

struct _SwMeadowKeeper
{
  GObject parent_instance;

  SwMeadowSession *session;
  SwStore *store;
  GSettings *settings;

  GCancellable *loading;
  SwMeadowSaves *saves; /* NULL until they have been read */
  gint64 next_autosave; /* a step of the game in play */
  int rank;
};

G_DEFINE_FINAL_TYPE (SwMeadowKeeper, sw_meadow_keeper, G_TYPE_OBJECT)

static SwMeadowMode
get_mode (SwMeadowKeeper *self)
{
  return g_settings_get_enum (self->settings, "mode");
}

/* The save goes, so that the run cannot count twice. */
static void
finish_run (SwMeadowKeeper *self, const SwMeadow *meadow)
{
  self->rank = sw_meadow_records_enter (
      self->store, (SwMeadowScore){ meadow->score, g_get_real_time () / G_USEC_PER_SEC });
  sw_meadow_saves_drop_all (self->saves, meadow->mode);
}

static void
on_phase_changed (SwMeadowKeeper *self)
{
  const SwMeadowPhase phase = sw_meadow_session_get_phase (self->session);
  const SwMeadow *meadow = sw_meadow_session_get_meadow (self->session);

  if (phase == SW_MEADOW_PHASE_PLAYING)
    self->next_autosave = meadow->steps + SW_MEADOW_AUTOSAVE_STEPS;
  else if (phase == SW_MEADOW_PHASE_PAUSED)
    sw_meadow_saves_keep_game (self->saves, meadow);
  else if (phase == SW_MEADOW_PHASE_OVER)
    finish_run (self, meadow);
  else if (phase == SW_MEADOW_PHASE_OPENING)
    g_settings_set_boolean (self->settings, "opening-seen", TRUE);
}

static void
on_advanced (SwMeadowKeeper *self)
{
  const SwMeadow *meadow = sw_meadow_session_get_meadow (self->session);

  if (sw_meadow_session_get_phase (self->session) != SW_MEADOW_PHASE_PLAYING
      || meadow->steps < self->next_autosave)
    return;

  self->next_autosave = meadow->steps + SW_MEADOW_AUTOSAVE_STEPS;
  sw_meadow_saves_keep_game (self->saves, meadow);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  SwMeadowKeeper *self = data;
  SwMeadowSaves *saves = sw_meadow_saves_load_finish (result);

  if (saves == NULL)
    return;

  self->saves = saves;
  sw_meadow_session_show_title (self->session);
}

static void
sw_meadow_keeper_finalize (GObject *object)
{
  SwMeadowKeeper *self = SW_MEADOW_KEEPER (object);

  g_cancellable_cancel (self->loading);
  g_object_unref (self->loading);
  g_clear_pointer (&self->saves, sw_meadow_saves_free);
  g_object_unref (self->settings);
  g_object_unref (self->store);
  g_object_unref (self->session);

  G_OBJECT_CLASS (sw_meadow_keeper_parent_class)->finalize (object);
}

static void
sw_meadow_keeper_class_init (SwMeadowKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_meadow_keeper_finalize;
}

static void
sw_meadow_keeper_init (SwMeadowKeeper *self)
{
  self->loading = g_cancellable_new ();
  self->rank = SW_MEADOW_NO_RANK;
}

SwMeadowKeeper *
sw_meadow_keeper_new (SwServices *services, SwMeadowSession *session)
{
  SwMeadowKeeper *self = g_object_new (SW_TYPE_MEADOW_KEEPER, NULL);

  g_set_object (&self->session, session);
  g_set_object (&self->store, sw_services_get (services, SW_TYPE_STORE));
  g_set_object (&self->settings, sw_services_get_settings (services, "Meadow"));
  g_signal_connect_object (session, "phase-changed", G_CALLBACK (on_phase_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "advanced", G_CALLBACK (on_advanced), self, G_CONNECT_SWAPPED);
  sw_meadow_saves_load_async (self->store, self->loading, on_loaded, self);
  return self;
}

void
sw_meadow_keeper_start_game (SwMeadowKeeper *self)
{
  const guint64 high_bits = g_random_int ();

  g_return_if_fail (self->saves != NULL);

  sw_meadow_session_start (self->session, get_mode (self), high_bits << 32U | g_random_int (),
                           !g_settings_get_boolean (self->settings, "opening-seen"));
}

const SwMeadow *
sw_meadow_keeper_get_saved (SwMeadowKeeper *self)
{
  return self->saves != NULL ? sw_meadow_saves_get_game (self->saves, get_mode (self)) : NULL;
}

void
sw_meadow_keeper_continue (SwMeadowKeeper *self)
{
  sw_meadow_session_continue (self->session, sw_meadow_copy (sw_meadow_keeper_get_saved (self)));
}

bool
sw_meadow_keeper_can_take_back (SwMeadowKeeper *self)
{
  return sw_meadow_session_is_under_way (self->session)
         && sw_meadow_saves_is_on_trial (self->saves, sw_meadow_session_get_meadow (self->session));
}

void
sw_meadow_keeper_take_back (SwMeadowKeeper *self)
{
  if (!sw_meadow_keeper_can_take_back (self))
    return;

  const SwMeadowMode mode = sw_meadow_session_get_meadow (self->session)->mode;

  sw_meadow_saves_drop_trial (self->saves, mode);
  sw_meadow_session_continue (self->session,
                              sw_meadow_copy (sw_meadow_saves_get_game (self->saves, mode)));
}

int
sw_meadow_keeper_get_rank (SwMeadowKeeper *self)
{
  return self->rank;
}
