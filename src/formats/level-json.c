#include "formats/level-json.h"

#include "formats/coordinates-json.h"
#include "formats/json-write.h"
#include "formats/map-json.h"

#include <glib/gi18n.h>

static const char *const DIRECTIONS[] = { "up", "right", "down", "left", NULL };
static const char *const LEVEL_KEYS[] = {
  "cols",     "rows", "start", "body",  "walls",  "spikes", "apples", "map", "startDir",
  "maxSteps", "wrap", "id",    "title", "author", "note",   "format", NULL,
};

static SwLevel *
read_map (SwJsonValue object, bool wrap, SwReadFlags flags, GError **error)
{
  g_autoptr (SwLevel) level = sw_map_read_json (sw_json_member (object, "map"), wrap, flags, error);

  if (level == NULL || !sw_coordinates_check_absent (object, &level->grid, error))
    return NULL;

  return g_steal_pointer (&level);
}

static bool
read_facing (SwJsonValue value, SwLevel *level, GError **error)
{
  const SwDirection natural = sw_level_default_facing (level);
  int facing = (int) natural;

  if (!sw_json_read_keyword (value, DIRECTIONS, &facing, error))
    return false;

  level->facing = (SwDirection) facing;
  if (level->length > 1 && level->facing != natural)
    return sw_json_fail (value, error,
                         _ ("A snake with a body faces away from its neck, which here is “%s”."),
                         DIRECTIONS[natural]);

  return true;
}

static bool
read_details (SwJsonValue object, SwLevel *level, GError **error)
{
  return read_facing (sw_json_member (object, "startDir"), level, error)
         && sw_json_read_int (sw_json_member (object, "maxSteps"), 1, SW_MAX_STEPS,
                              &level->max_steps, error)
         && sw_json_read_text (sw_json_member (object, "id"), &level->id, error)
         && sw_json_read_text (sw_json_member (object, "title"), &level->title, error)
         && sw_json_read_text (sw_json_member (object, "author"), &level->author, error)
         && sw_json_read_text (sw_json_member (object, "note"), &level->note, error);
}

SwLevel *
sw_level_read_json (SwJsonValue value, SwReadFlags flags, GError **error)
{
  bool wrap = false;

  if (!sw_json_require (value, error) || !sw_json_check_format (value, error)
      || !sw_json_read_object (value, LEVEL_KEYS, error)
      || !sw_json_read_bool (sw_json_member (value, "wrap"), &wrap, error))
    return NULL;

  g_autoptr (SwLevel) level = sw_json_is_present (sw_json_member (value, "map"))
                                  ? read_map (value, wrap, flags, error)
                                  : sw_coordinates_read_json (value, wrap, flags, error);

  return level != NULL && read_details (value, level, error) ? g_steal_pointer (&level) : NULL;
}

JsonNode *
sw_level_to_json (const SwLevel *level, SwForm form)
{
  JsonObject *object = json_object_new ();

  sw_json_set_text (object, "id", level->id);
  sw_json_set_text (object, "title", level->title);
  sw_json_set_text (object, "author", level->author);
  sw_json_set_text (object, "note", level->note);
  if (form == SW_FORM_COORDINATES)
    sw_coordinates_set_start (object, level);
  if (form == SW_FORM_COORDINATES || level->facing != sw_level_default_facing (level))
    json_object_set_string_member (object, "startDir", DIRECTIONS[level->facing]);
  if (level->max_steps != SW_NO_LIMIT)
    json_object_set_int_member (object, "maxSteps", level->max_steps);
  if (level->grid.wrap)
    json_object_set_boolean_member (object, "wrap", TRUE);

  if (form == SW_FORM_MAP)
    json_object_set_array_member (object, "map", sw_map_to_json (level));
  else
    sw_coordinates_set_lists (object, level);

  return sw_json_node_take (object);
}
