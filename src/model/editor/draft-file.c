#include "model/editor/draft-file.h"

#include "core/pack.h"
#include "formats/json-write.h"

#include <string.h>

typedef struct
{
  SwDraft *draft;
  gint64 edited;
} Loaded;

void
sw_draft_save (SwDraft *draft, SwStore *store, const char *name)
{
  JsonObject *object = json_object_new ();
  const SwOrigin *origin = sw_draft_get_origin (draft);
  const char *typed = sw_draft_get_typed (draft);

  json_object_set_int_member (object, "format", SW_FORMAT_VERSION);
  json_object_set_int_member (object, "edited", g_get_real_time ());
  json_object_set_member (object, "level",
                          sw_level_to_json (sw_draft_get_level (draft), SW_FORM_MAP));
  if (typed != NULL && strlen (typed) <= SW_MAX_DRAFT_TEXT_BYTES)
    sw_json_set_text (object, "typed", typed);

  sw_json_set_text (object, "pack", origin->pack);
  if (origin->level != NULL)
    {
      json_object_set_int_member (object, "index", origin->index);
      json_object_set_member (object, "saved", sw_level_to_json (origin->level, SW_FORM_MAP));
    }

  sw_store_save (store, name, sw_json_node_take (object));
}

static bool
read_level (SwJsonValue value, SwLevel **level, GError **error)
{
  return !sw_json_is_present (value)
         || (*level = sw_level_read_json (value, SW_READ_DRAFT, error)) != NULL;
}

static bool
read_draft (SwJsonValue root, gpointer data, GError **error)
{
  Loaded *loaded = data;
  g_autoptr (SwLevel) level = NULL;
  g_autoptr (SwLevel) saved = NULL;
  const char *typed = NULL;
  SwOrigin origin = { 0 };

  if (!sw_json_require (sw_json_member (root, "level"), error)
      || !read_level (sw_json_member (root, "level"), &level, error)
      || !read_level (sw_json_member (root, "saved"), &saved, error)
      || !sw_json_read_int64 (sw_json_member (root, "edited"), 0, G_MAXINT64, &loaded->edited,
                              error)
      || !sw_json_read_string (sw_json_member (root, "typed"), &typed, error)
      || !sw_json_read_string (sw_json_member (root, "pack"), &origin.pack, error)
      || !sw_json_read_int (sw_json_member (root, "index"), 0, SW_MAX_PACK_LEVELS, &origin.index,
                            error))
    return false;

  origin.level = saved;
  loaded->draft = sw_draft_new (level);
  sw_draft_forget_beginning (loaded->draft);
  if (typed != NULL)
    sw_draft_type (loaded->draft, typed);
  sw_draft_set_origin (loaded->draft, &origin);
  return true;
}

SwDraft *
sw_draft_load (SwStore *store, const char *name, gint64 *edited)
{
  Loaded loaded = { 0 };

  sw_store_load (store, name, read_draft, &loaded);
  *edited = loaded.edited;
  return loaded.draft;
}
