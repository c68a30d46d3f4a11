#include "formats/meadow/scores-json.h"

#include "arcade/meadow/meadow.h"
#include "formats/json-write.h"

static bool
read_score (SwJsonValue item, SwMeadowScores *scores, GError **error)
{
  const SwJsonValue points_value = sw_json_member (item, "points");
  const SwJsonValue date_value = sw_json_member (item, "date");
  g_autoptr (GDateTime) date = NULL;
  int points = 0;

  if (!sw_json_read_object (item, NULL, error) || !sw_json_require (points_value, error)
      || !sw_json_require (date_value, error)
      || !sw_json_read_int (points_value, 0, SW_MEADOW_MAX_SCORE, &points, error)
      || !sw_json_read_date (date_value, &date, error))
    return false;

  sw_meadow_scores_add (scores, (SwMeadowScore){ points, g_date_time_to_unix (date) });
  return true;
}

bool
sw_meadow_scores_read_json (SwJsonValue root, SwMeadowScores *scores, GError **error)
{
  const SwJsonValue list = sw_json_member (root, "scores");
  SwMeadowScores read = { 0 };
  int count;

  if (!sw_json_check_format (root, error) || !sw_json_read_object (root, NULL, error)
      || !sw_json_require (list, error)
      || !sw_json_read_list (list, SW_MEADOW_MAX_SCORES, &count, error))
    return false;

  for (int i = 0; i < count; i++)
    if (!read_score (sw_json_element (list, i), &read, error))
      return false;

  *scores = read;
  return true;
}

JsonNode *
sw_meadow_scores_to_json (const SwMeadowScores *scores)
{
  JsonObject *object = json_object_new ();
  JsonArray *list = json_array_new ();

  for (int i = 0; i < scores->count; i++)
    {
      g_autoptr (GDateTime) date = g_date_time_new_from_unix_utc (scores->items[i].time);
      JsonObject *item = json_object_new ();

      json_object_set_int_member (item, "points", scores->items[i].points);
      sw_json_set_date (item, "date", date);
      json_array_add_object_element (list, item);
    }

  json_object_set_int_member (object, "format", SW_FORMAT_VERSION);
  json_object_set_array_member (object, "scores", list);
  return sw_json_node_take (object);
}
