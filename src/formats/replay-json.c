#include "formats/replay-json.h"

#include "formats/json-write.h"
#include "formats/moves.h"

static const char *const REPLAY_KEYS[] = { "format", "kind",  "level", "moves",
                                           "undos",  "hints", "date",  NULL };

static char *
read_moves (SwJsonValue value, const SwLevel *level, GError **error)
{
  const char *text = NULL;

  if (!sw_json_require (value, error) || !sw_json_read_string (value, &text, error))
    return NULL;

  char *moves = sw_moves_read (text, level, level->max_steps, error);

  if (moves == NULL)
    sw_json_place_error (value, error);

  return moves;
}

SwReplay *
sw_replay_read_json (SwJsonValue value, GError **error)
{
  g_autoptr (GDateTime) date = NULL;
  SwHelp help = { 0 };

  if (!sw_json_check_format (value, error) || !sw_json_read_object (value, REPLAY_KEYS, error)
      || !sw_json_read_int (sw_json_member (value, "undos"), 0, G_MAXINT, &help.undos, error)
      || !sw_json_read_int (sw_json_member (value, "hints"), 0, G_MAXINT, &help.hints, error)
      || !sw_json_read_date (sw_json_member (value, "date"), &date, error))
    return NULL;

  g_autoptr (SwLevel) level =
      sw_level_read_json (sw_json_member (value, "level"), SW_READ_STRICT, error);

  if (level == NULL)
    return NULL;

  g_autofree char *moves = read_moves (sw_json_member (value, "moves"), level, error);

  return moves != NULL ? sw_replay_new (level, level->max_steps, moves, help, date) : NULL;
}

JsonNode *
sw_replay_to_json (const SwReplay *replay, SwForm form)
{
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "format", SW_FORMAT_VERSION);
  json_object_set_string_member (object, "kind", "puzzle");
  json_object_set_member (object, "level", sw_level_to_json (replay->level, form));
  json_object_set_string_member (object, "moves", replay->moves);
  json_object_set_int_member (object, "undos", replay->help.undos);
  json_object_set_int_member (object, "hints", replay->help.hints);
  sw_json_set_date (object, "date", replay->date);
  return sw_json_node_take (object);
}
