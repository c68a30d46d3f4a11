#include "model/meadow/saves.h"

#include "formats/meadow/save-json.h"

#include <glib/gi18n.h>

/* One file, and the game in it. */
typedef struct
{
  const char *name;
  SwMeadowMode mode;
  SwMeadow *game; /* may be NULL */
} Slot;

struct SwMeadowSaves
{
  SwStore *store;
  Slot settled[SW_MEADOW_N_MODES];
  Slot trial[SW_MEADOW_N_MODES];
};

static const SwMeadowSaves NO_GAMES = {
  .settled = { { "meadow/endless.json", SW_MEADOW_ENDLESS },
               { "meadow/timed.json", SW_MEADOW_TIMED } },
  .trial = { { "meadow/endless-new.json", SW_MEADOW_ENDLESS },
             { "meadow/timed-new.json", SW_MEADOW_TIMED } },
};

static bool
read_game (SwJsonValue root, gpointer data, GError **error)
{
  Slot *slot = data;
  g_autoptr (SwMeadow) meadow = sw_meadow_read_json (root, error);

  if (meadow == NULL)
    return false;

  if (meadow->mode != slot->mode)
    return sw_json_fail (sw_json_member (root, "mode"), error,
                         _ ("This file is for the other way to play."));

  slot->game = g_steal_pointer (&meadow);
  return true;
}

static void
load (GTask *task, gpointer store, gpointer data, GCancellable *cancellable)
{
  SwMeadowSaves *self = g_memdup2 (&NO_GAMES, sizeof NO_GAMES);

  self->store = g_object_ref (store);
  for (SwMeadowMode mode = 0; mode < SW_MEADOW_N_MODES; mode++)
    {
      sw_store_load (store, self->settled[mode].name, read_game, &self->settled[mode]);
      sw_store_load (store, self->trial[mode].name, read_game, &self->trial[mode]);
    }

  g_task_return_pointer (task, self, (GDestroyNotify) sw_meadow_saves_free);
}

void
sw_meadow_saves_load_async (SwStore *store, GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer data)
{
  g_autoptr (GTask) task = g_task_new (store, cancellable, callback, data);

  g_task_run_in_thread (task, load);
}

SwMeadowSaves *
sw_meadow_saves_load_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

void
sw_meadow_saves_free (SwMeadowSaves *self)
{
  for (SwMeadowMode mode = 0; mode < SW_MEADOW_N_MODES; mode++)
    {
      g_clear_pointer (&self->settled[mode].game, sw_meadow_free);
      g_clear_pointer (&self->trial[mode].game, sw_meadow_free);
    }

  g_object_unref (self->store);
  g_free (self);
}

bool
sw_meadow_saves_is_on_trial (const SwMeadowSaves *self, const SwMeadow *meadow)
{
  const SwMeadow *settled = self->settled[meadow->mode].game;

  return settled != NULL && settled->field->seed != meadow->field->seed
         && meadow->steps < SW_MEADOW_TRIAL_STEPS;
}

/* A crash can leave the file of a trial behind after its game has been settled. */
const SwMeadow *
sw_meadow_saves_get_game (const SwMeadowSaves *self, SwMeadowMode mode)
{
  const SwMeadow *settled = self->settled[mode].game, *trial = self->trial[mode].game;

  return settled == NULL || (trial != NULL && sw_meadow_saves_is_on_trial (self, trial)) ? trial
                                                                                         : settled;
}

static char *
write_game (gconstpointer meadow)
{
  return sw_meadow_write (meadow);
}

static void
fill (SwMeadowSaves *self, Slot *slot, const SwMeadow *meadow)
{
  g_clear_pointer (&slot->game, sw_meadow_free);
  slot->game = sw_meadow_copy (meadow);
  sw_store_save_with (self->store, slot->name, write_game, sw_meadow_copy (meadow),
                      (GDestroyNotify) sw_meadow_free);
}

static void
empty (SwMeadowSaves *self, Slot *slot)
{
  if (slot->game != NULL)
    sw_store_remove (self->store, slot->name);

  g_clear_pointer (&slot->game, sw_meadow_free);
}

void
sw_meadow_saves_keep_game (SwMeadowSaves *self, const SwMeadow *meadow)
{
  if (meadow->steps == 0 || sw_meadow_is_over (meadow))
    return;

  if (sw_meadow_saves_is_on_trial (self, meadow))
    fill (self, &self->trial[meadow->mode], meadow);
  else
    {
      fill (self, &self->settled[meadow->mode], meadow);
      sw_meadow_saves_drop_trial (self, meadow->mode);
    }
}

void
sw_meadow_saves_drop_trial (SwMeadowSaves *self, SwMeadowMode mode)
{
  empty (self, &self->trial[mode]);
}

void
sw_meadow_saves_drop_all (SwMeadowSaves *self, SwMeadowMode mode)
{
  empty (self, &self->trial[mode]);
  empty (self, &self->settled[mode]);
}
