#include "model/meadow/saves.h"

#include "formats/meadow/save-json.h"
#include "model/meadow/records.h"

#include <glib/gi18n.h>

static const char *const GAME_FILES[SW_MEADOW_N_MODES] = {
  [SW_MEADOW_ENDLESS] = "meadow/endless.json",
  [SW_MEADOW_TIMED] = "meadow/timed.json",
};

struct SwMeadowSaves
{
  SwStore *store;
  SwMeadow *games[SW_MEADOW_N_MODES];

  SwMeadow *replaced[SW_MEADOW_N_MODES];
  guint64 new_seeds[SW_MEADOW_N_MODES]; /* of the games that replaced those */
};

typedef struct
{
  SwMeadowMode mode;
  SwMeadow **game;
} Slot;

static bool
read_game (SwJsonValue root, gpointer data, GError **error)
{
  const Slot *slot = data;
  g_autoptr (SwMeadow) meadow = sw_meadow_read_json (root, error);

  if (meadow == NULL)
    return false;

  if (meadow->mode != slot->mode)
    return sw_json_fail (sw_json_member (root, "mode"), error,
                         _ ("This file is for the other way to play."));

  *slot->game = g_steal_pointer (&meadow);
  return true;
}

static void
load (GTask *task, gpointer store, gpointer data, GCancellable *cancellable)
{
  SwMeadowSaves *self = g_new0 (SwMeadowSaves, 1);

  self->store = g_object_ref (store);
  for (SwMeadowMode mode = 0; mode < SW_MEADOW_N_MODES; mode++)
    sw_store_load (store, GAME_FILES[mode], read_game, &(Slot){ mode, &self->games[mode] });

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
      g_clear_pointer (&self->games[mode], sw_meadow_free);
      g_clear_pointer (&self->replaced[mode], sw_meadow_free);
    }

  g_object_unref (self->store);
  g_free (self);
}

const SwMeadow *
sw_meadow_saves_get_game (const SwMeadowSaves *self, SwMeadowMode mode)
{
  return self->games[mode];
}

static char *
write_game (gconstpointer meadow)
{
  return sw_meadow_write (meadow);
}

void
sw_meadow_saves_keep_game (SwMeadowSaves *self, const SwMeadow *meadow)
{
  if (meadow->steps == 0 || sw_meadow_is_over (meadow))
    return;

  g_clear_pointer (&self->games[meadow->mode], sw_meadow_free);
  self->games[meadow->mode] = sw_meadow_copy (meadow);
  sw_store_save_with (self->store, GAME_FILES[meadow->mode], write_game, sw_meadow_copy (meadow),
                      (GDestroyNotify) sw_meadow_free);
}

void
sw_meadow_saves_begin_game (SwMeadowSaves *self, SwMeadowMode mode, guint64 seed)
{
  const SwMeadow *saved = self->games[mode];

  /* After two slips in a row, the game worth having is the one from before both. */
  if (!sw_meadow_saves_can_take_back (self, saved))
    {
      g_clear_pointer (&self->replaced[mode], sw_meadow_free);
      self->replaced[mode] = saved != NULL ? sw_meadow_copy (saved) : NULL;
    }

  self->new_seeds[mode] = seed;
}

bool
sw_meadow_saves_can_take_back (const SwMeadowSaves *self, const SwMeadow *current)
{
  return current != NULL && self->replaced[current->mode] != NULL
         && current->field->seed == self->new_seeds[current->mode]
         && current->steps < SW_MEADOW_TAKE_BACK_STEPS;
}

SwMeadow *
sw_meadow_saves_take_back (SwMeadowSaves *self, const SwMeadow *current)
{
  if (!sw_meadow_saves_can_take_back (self, current))
    return NULL;

  sw_meadow_saves_keep_game (self, self->replaced[current->mode]);
  return g_steal_pointer (&self->replaced[current->mode]);
}

int
sw_meadow_saves_finish_run (SwMeadowSaves *self, const SwMeadow *meadow, gint64 time)
{
  const int rank = sw_meadow_records_enter (self->store, (SwMeadowScore){ meadow->score, time });

  g_clear_pointer (&self->games[meadow->mode], sw_meadow_free);
  sw_store_remove (self->store, GAME_FILES[meadow->mode]);
  return rank;
}
