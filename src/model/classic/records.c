#include "model/classic/records.h"

#include "formats/classic/replay-json.h"
#include "model/classic/tables.h"

#define IMPORTS_FOLDER "classic/imported"
#define UNFINISHED_NAME "classic/unfinished.json"

/* On an import: the name of its file. */
#define NAME_KEY "name"

/* By content, so that importing a game twice keeps it once. */
static char *
name_import (SwRecording *recording)
{
  const char *known = g_object_get_data (G_OBJECT (recording), NAME_KEY);

  if (known != NULL)
    return g_strdup (known);

  g_autofree char *text = sw_recording_dup_text (recording);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  return g_strdup_printf (IMPORTS_FOLDER "/%.32s.json", digest);
}

static bool
read_replay (SwJsonValue root, gpointer data, GError **error)
{
  SwClassicReplay **replay = data;

  *replay = sw_classic_replay_read_json (root, error);
  return *replay != NULL;
}

static SwClassicReplay *
load_replay (SwStore *store, const char *name)
{
  SwClassicReplay *replay = NULL;

  sw_store_load (store, name, read_replay, &replay);
  return replay;
}

static void
save_replay (SwStore *store, const char *name, const SwClassicReplay *replay)
{
  sw_store_save_with (store, name, (SwStoreWriter) sw_classic_replay_write,
                      (gpointer) sw_classic_replay_ref (replay),
                      (GDestroyNotify) sw_classic_replay_unref);
}

GPtrArray *
sw_classic_records_load_all (SwStore *store)
{
  GPtrArray *all = sw_classic_tables_load_all (store);
  g_auto (GStrv) imports = sw_store_list (store, IMPORTS_FOLDER);

  for (int i = 0; imports[i] != NULL; i++)
    {
      g_autoptr (SwClassicReplay) replay = load_replay (store, imports[i]);

      if (replay == NULL)
        continue;

      SwRecording *recording = sw_classic_recording_new (replay);

      g_object_set_data_full (G_OBJECT (recording), NAME_KEY, g_strdup (imports[i]), g_free);
      g_ptr_array_add (all, recording);
    }

  return all;
}

void
sw_classic_records_remove (SwStore *store, SwRecording *recording)
{
  if (sw_classic_tables_gave (recording))
    {
      sw_classic_tables_remove (store,
                                sw_classic_recording_get_replay (SW_CLASSIC_RECORDING (recording)));
      return;
    }

  g_autofree char *name = name_import (recording);

  sw_store_remove (store, name);
}

bool
sw_classic_records_add (SwStore *store, SwRecording *recording)
{
  const SwClassicReplay *replay =
      sw_classic_recording_get_replay (SW_CLASSIC_RECORDING (recording));
  const bool was_import = g_object_get_data (G_OBJECT (recording), NAME_KEY) != NULL;

  if (!was_import && sw_classic_tables_hold (store, replay))
    return false;

  if (sw_classic_tables_gave (recording))
    {
      sw_classic_tables_enter (store, replay);
      return true;
    }

  g_autofree char *name = name_import (recording);
  g_auto (GStrv) imports = sw_store_list (store, IMPORTS_FOLDER);

  if (g_strv_contains ((const char *const *) imports, name))
    return false;

  save_replay (store, name, replay);
  return true;
}

SwClassicReplay *
sw_classic_records_load_unfinished (SwStore *store)
{
  g_autoptr (SwClassicReplay) replay = load_replay (store, UNFINISHED_NAME);

  if (replay == NULL || replay->by_autopilot || replay->state.status != SW_CLASSIC_PLAYING)
    return NULL;

  return g_steal_pointer (&replay);
}

void
sw_classic_records_set_unfinished (SwStore *store, const SwClassicReplay *replay)
{
  if (replay != NULL)
    save_replay (store, UNFINISHED_NAME, replay);
  else
    sw_store_remove (store, UNFINISHED_NAME);
}
