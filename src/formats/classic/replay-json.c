#include "formats/classic/replay-json.h"

#include "formats/classic/turns.h"
#include "formats/json-write.h"

static const char *const KEYS[] = { "format", "kind",      "cols",    "rows",    "wrap",
                                    "stepMs", "foods",     "speedUp", "twoKeys", "seed",
                                    "turns",  "autopilot", "date",    NULL };

static bool
read_options (SwJsonValue value, SwClassicOptions *options, GError **error)
{
  return sw_json_read_int (sw_json_member (value, "cols"), SW_CLASSIC_MIN_SIDE, SW_CLASSIC_MAX_SIDE,
                           &options->grid.cols, error)
         && sw_json_read_int (sw_json_member (value, "rows"), SW_CLASSIC_MIN_SIDE,
                              SW_CLASSIC_MAX_SIDE, &options->grid.rows, error)
         && sw_json_read_bool (sw_json_member (value, "wrap"), &options->grid.wrap, error)
         && sw_json_read_int (sw_json_member (value, "stepMs"), SW_CLASSIC_MIN_STEP_MS,
                              SW_CLASSIC_MAX_STEP_MS, &options->step_ms, error)
         && sw_json_read_int (sw_json_member (value, "foods"), 1, SW_CLASSIC_MAX_FOODS,
                              &options->n_foods, error)
         && sw_json_read_bool (sw_json_member (value, "speedUp"), &options->speeds_up, error)
         && sw_json_read_bool (sw_json_member (value, "twoKeys"), &options->two_keys, error);
}

static bool
read_turns (SwJsonValue value, SwClassicReplay *replay, GError **error)
{
  const char *text = NULL;

  if (!sw_json_require (value, error) || !sw_json_read_string (value, &text, error))
    return false;

  return sw_turns_read (text, replay, error) || sw_json_place_error (value, error);
}

SwClassicReplay *
sw_classic_replay_read_json (SwJsonValue value, GError **error)
{
  SwClassicOptions options = SW_CLASSIC_DEFAULT_OPTIONS;
  guint64 seed = 0;

  if (!sw_json_require (value, error) || !sw_json_check_format (value, error)
      || !sw_json_read_object (value, KEYS, error) || !read_options (value, &options, error)
      || !sw_json_require (sw_json_member (value, "seed"), error)
      || !sw_json_read_uint64 (sw_json_member (value, "seed"), &seed, error))
    return NULL;

  g_autoptr (SwClassicReplay) replay = sw_classic_replay_new (&options, seed);

  if (!sw_json_read_bool (sw_json_member (value, "autopilot"), &replay->by_autopilot, error)
      || !sw_json_read_date (sw_json_member (value, "date"), &replay->date, error)
      || !read_turns (sw_json_member (value, "turns"), replay, error))
    return NULL;

  return g_steal_pointer (&replay);
}

JsonNode *
sw_classic_replay_to_json (const SwClassicReplay *replay)
{
  const SwClassicOptions *options = &replay->state.options;
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, replay->seed);
  g_autofree char *turns = sw_turns_write (replay->moves->str);
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "format", SW_FORMAT_VERSION);
  json_object_set_string_member (object, "kind", "classic");
  json_object_set_int_member (object, "cols", options->grid.cols);
  json_object_set_int_member (object, "rows", options->grid.rows);
  json_object_set_boolean_member (object, "wrap", options->grid.wrap);
  json_object_set_int_member (object, "stepMs", options->step_ms);
  json_object_set_int_member (object, "foods", options->n_foods);
  json_object_set_boolean_member (object, "speedUp", options->speeds_up);
  json_object_set_boolean_member (object, "twoKeys", options->two_keys);
  json_object_set_boolean_member (object, "autopilot", replay->by_autopilot);
  sw_json_set_date (object, "date", replay->date);
  json_object_set_string_member (object, "seed", seed);
  json_object_set_string_member (object, "turns", turns);
  return sw_json_node_take (object);
}

char *
sw_classic_replay_write (const SwClassicReplay *replay)
{
  g_autoptr (JsonNode) node = sw_classic_replay_to_json (replay);

  return sw_json_write (node);
}
