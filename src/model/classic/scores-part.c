#include "model/classic/scores-part.h"

#include "formats/classic/replay-json.h"
#include "model/classic/tables.h"

/* Full tables for a thousand sets of options. */
#define MAX_GAMES (1000 * SW_CLASSIC_TABLE_SIZE)

static JsonNode *
to_json (SwStore *store)
{
  g_autoptr (GPtrArray) games = sw_classic_tables_load_all (store);
  g_autoptr (JsonArray) list = json_array_new ();

  for (guint i = 0; i < games->len; i++)
    json_array_add_element (list, sw_classic_replay_to_json (sw_classic_recording_get_replay (
                                      g_ptr_array_index (games, i))));

  return games->len > 0 ? json_node_init_array (json_node_alloc (), list) : NULL;
}

static gpointer
read_json (SwJsonValue list, GError **error)
{
  g_autoptr (GPtrArray) replays =
      g_ptr_array_new_with_free_func ((GDestroyNotify) sw_classic_replay_unref);
  int length = 0;

  if (!sw_json_read_list (list, MAX_GAMES, &length, error))
    return NULL;

  for (int i = 0; i < length; i++)
    {
      SwClassicReplay *replay = sw_classic_replay_read_json (sw_json_element (list, i), error);

      if (replay == NULL)
        return NULL;

      g_ptr_array_add (replays, replay);
    }

  return g_steal_pointer (&replays);
}

static void
merge (SwServices *services, gconstpointer replays)
{
  sw_classic_tables_enter_all (sw_services_get (services, SW_TYPE_STORE), replays);
}

static void
reset (SwServices *services)
{
  sw_classic_tables_clear (sw_services_get (services, SW_TYPE_STORE));
}

const SwProgressPart sw_classic_scores_part = {
  "classic", to_json, read_json, (GDestroyNotify) g_ptr_array_unref, merge, reset,
};
