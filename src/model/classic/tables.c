#include "model/classic/tables.h"

#include "formats/classic/replay-json.h"
#include "formats/json-write.h"

#define TABLES_FOLDER "classic/scores"

/* Set on a recording that came from a table. */
#define RANKED_KEY "ranked"

static const SwClassicReplay *
get_replay (gpointer recording)
{
  return sw_classic_recording_get_replay (recording);
}

static char *
name_table (const SwClassicOptions *options)
{
  return g_strdup_printf (TABLES_FOLDER "/%dx%d-%dms-%dfood%s%s%s.json", options->grid.cols,
                          options->grid.rows, options->step_ms, options->n_foods,
                          options->grid.wrap ? "-wrap" : "", options->speeds_up ? "-speedup" : "",
                          options->two_keys ? "-twokeys" : "");
}

static bool
read_table (SwJsonValue root, gpointer data, GError **error)
{
  const SwJsonValue games = sw_json_member (root, "games");
  int length = 0;

  if (!sw_json_require (games, error)
      || !sw_json_read_list (games, SW_CLASSIC_TABLE_SIZE, &length, error))
    return false;

  for (int i = 0; i < length; i++)
    {
      g_autoptr (SwClassicReplay) replay =
          sw_classic_replay_read_json (sw_json_element (games, i), error);

      if (replay == NULL)
        return false;

      SwRecording *recording = sw_classic_recording_new (replay);

      g_object_set_data (G_OBJECT (recording), RANKED_KEY, recording);
      g_ptr_array_add (data, recording);
    }

  return true;
}

static GPtrArray *
load_table (SwStore *store, const char *name)
{
  GPtrArray *table = g_ptr_array_new_with_free_func (g_object_unref);

  if (sw_store_load (store, name, read_table, table) != SW_LOAD_DONE)
    g_ptr_array_set_size (table, 0);

  return table;
}

static void
save_table (SwStore *store, const char *name, const GPtrArray *table)
{
  JsonObject *object = json_object_new ();
  JsonArray *games = json_array_new ();

  for (guint i = 0; i < MIN (table->len, SW_CLASSIC_TABLE_SIZE); i++)
    json_array_add_element (games,
                            sw_classic_replay_to_json (get_replay (g_ptr_array_index (table, i))));

  json_object_set_int_member (object, "format", SW_FORMAT_VERSION);
  json_object_set_array_member (object, "games", games);
  sw_store_save (store, name, sw_json_node_take (object));
}

GPtrArray *
sw_classic_tables_load (SwStore *store, const SwClassicOptions *options)
{
  g_autofree char *name = name_table (options);

  return load_table (store, name);
}

/* Seeds are drawn from 2^64, so a seed names a game. */
static const SwClassicReplay *
find (const GPtrArray *table, guint64 seed)
{
  for (guint i = 0; i < table->len; i++)
    if (get_replay (g_ptr_array_index (table, i))->seed == seed)
      return get_replay (g_ptr_array_index (table, i));

  return NULL;
}

static void
take_out (GPtrArray *table, guint64 seed)
{
  for (guint i = table->len; i > 0; i--)
    if (get_replay (g_ptr_array_index (table, i - 1))->seed == seed)
      g_ptr_array_remove_index (table, i - 1);
}

static bool
ranks_above (const SwClassicReplay *a, const SwClassicReplay *b)
{
  if (a->state.length != b->state.length)
    return a->state.length > b->state.length;

  return a->date != NULL && b->date != NULL && g_date_time_compare (a->date, b->date) < 0;
}

static bool
went_further (const SwClassicState *a, const SwClassicState *b)
{
  return a->length != b->length ? a->length > b->length : a->steps > b->steps;
}

/* Returns whether the table changed. */
static bool
give_place (GPtrArray *table, const SwClassicReplay *replay)
{
  const SwClassicReplay *earlier = find (table, replay->seed);
  guint index = 0;

  if (replay->by_autopilot || sw_classic_get_score (&replay->state) == 0
      || (earlier != NULL && !went_further (&replay->state, &earlier->state)))
    return false;

  take_out (table, replay->seed);
  while (index < table->len && !ranks_above (replay, get_replay (g_ptr_array_index (table, index))))
    index++;

  if (index >= SW_CLASSIC_TABLE_SIZE)
    return false;

  g_ptr_array_insert (table, (int) index, sw_classic_recording_new (replay));
  return true;
}

/* Enters the first game and those after it that share its table. Returns how many they are. */
static guint
enter_run (SwStore *store, const SwClassicReplay *const *replays, guint count)
{
  const SwClassicOptions *options = &replays[0]->state.options;
  g_autofree char *name = name_table (options);
  g_autoptr (GPtrArray) table = load_table (store, name);
  bool changed = false;
  guint done = 0;

  while (done < count && sw_classic_options_equal (options, &replays[done]->state.options))
    changed |= give_place (table, replays[done++]);

  if (changed)
    save_table (store, name, table);

  return done;
}

void
sw_classic_tables_enter (SwStore *store, const SwClassicReplay *replay)
{
  enter_run (store, &replay, 1);
}

void
sw_classic_tables_enter_all (SwStore *store, const GPtrArray *replays)
{
  for (guint done = 0; done < replays->len;)
    done += enter_run (store, (const SwClassicReplay *const *) replays->pdata + done,
                       replays->len - done);
}

GPtrArray *
sw_classic_tables_load_all (SwStore *store)
{
  GPtrArray *all = g_ptr_array_new_with_free_func (g_object_unref);
  g_auto (GStrv) names = sw_store_list (store, TABLES_FOLDER);

  for (int i = 0; names[i] != NULL; i++)
    g_ptr_array_extend_and_steal (all, load_table (store, names[i]));

  return all;
}

void
sw_classic_tables_clear (SwStore *store)
{
  g_auto (GStrv) names = sw_store_list (store, TABLES_FOLDER);

  for (int i = 0; names[i] != NULL; i++)
    sw_store_remove (store, names[i]);
}

bool
sw_classic_tables_gave (SwRecording *recording)
{
  return g_object_get_data (G_OBJECT (recording), RANKED_KEY) != NULL;
}

bool
sw_classic_tables_hold (SwStore *store, const SwClassicReplay *replay)
{
  g_autoptr (GPtrArray) table = sw_classic_tables_load (store, &replay->state.options);
  const SwClassicReplay *own = find (table, replay->seed);

  return own != NULL && g_string_equal (own->moves, replay->moves);
}

void
sw_classic_tables_remove (SwStore *store, const SwClassicReplay *replay)
{
  g_autofree char *name = name_table (&replay->state.options);
  g_autoptr (GPtrArray) table = load_table (store, name);

  take_out (table, replay->seed);
  save_table (store, name, table);
}
