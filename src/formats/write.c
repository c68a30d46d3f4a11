#include "formats/write.h"

#include "formats/json-write.h"
#include "formats/map.h"
#include "formats/replay-json.h"

typedef struct
{
  const SwPack *pack;
  SwForm form;
} PackInForm;

char *
sw_write_level (const SwLevel *level, SwForm form)
{
  g_autoptr (JsonNode) node = sw_level_to_json (level, form);

  return sw_json_write (node);
}

char *
sw_write_level_as_map (const SwLevel *level)
{
  const bool has_texts =
      level->id != NULL || level->title != NULL || level->author != NULL || level->note != NULL;

  if (has_texts || !sw_map_holds_rules (level))
    return sw_write_level (level, SW_FORM_MAP);

  return sw_map_write (level);
}

static JsonNode *
make_level (int index, gconstpointer data)
{
  const PackInForm *source = data;

  return sw_level_to_json (sw_pack_get_level (source->pack, index), source->form);
}

char *
sw_write_pack (const SwPack *pack, SwForm form)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_int_member (object, "format", SW_FORMAT_VERSION);
  sw_json_set_text (object, "id", pack->id);
  sw_json_set_text (object, "title", pack->title);
  sw_json_set_text (object, "author", pack->author);
  sw_json_set_text (object, "note", pack->note);
  return sw_json_write_with_list (object, "levels", sw_pack_get_size (pack), make_level,
                                  &(PackInForm){ pack, form });
}

char *
sw_write_replay (const SwReplay *replay, SwForm form)
{
  g_autoptr (JsonNode) node = sw_replay_to_json (replay, form);

  return sw_json_write (node);
}
