#include "model/progress/bookmark.h"

#include "formats/json-write.h"
#include "formats/level-json.h"
#include "model/store.h"

#define NAME "bookmark.json"

struct _SwBookmark
{
  SwService parent_instance;

  SwStore *store;
  SwPlace place;
};

G_DEFINE_FINAL_TYPE (SwBookmark, sw_bookmark, SW_TYPE_SERVICE)

static void
clear_place (SwPlace *place)
{
  g_clear_pointer (&place->level, sw_level_unref);
  g_clear_pointer (&place->pack, g_free);
}

static bool
read_place (SwJsonValue root, gpointer data, GError **error)
{
  SwPlace *place = data;

  if (!sw_json_read_text (sw_json_member (root, "pack"), &place->pack, error)
      || !sw_json_read_int (sw_json_member (root, "index"), 0, SW_MAX_PACK_LEVELS, &place->index,
                            error))
    return false;

  place->level = sw_level_read_json (sw_json_member (root, "level"), SW_READ_STRICT, error);
  return place->level != NULL;
}

static void
sw_bookmark_start (SwService *service, SwServices *services)
{
  SwBookmark *self = SW_BOOKMARK (service);

  self->store = g_object_ref (sw_services_get (services, SW_TYPE_STORE));
  sw_store_load (self->store, NAME, read_place, &self->place);
}

static void
sw_bookmark_finalize (GObject *object)
{
  SwBookmark *self = SW_BOOKMARK (object);

  clear_place (&self->place);
  g_object_unref (self->store);

  G_OBJECT_CLASS (sw_bookmark_parent_class)->finalize (object);
}

static void
sw_bookmark_class_init (SwBookmarkClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_bookmark_finalize;
  SW_SERVICE_CLASS (klass)->start = sw_bookmark_start;
}

static void
sw_bookmark_init (SwBookmark *self)
{
}

const SwPlace *
sw_bookmark_get (SwBookmark *self)
{
  return self->place.level != NULL ? &self->place : NULL;
}

static const char *
get_pack_name (const SwPack *pack)
{
  return pack->id != NULL ? pack->id : pack->title;
}

static bool
is_at (const SwPlace *place, SwPlaylist *playlist)
{
  return place->level == sw_playlist_get_level (playlist)
         && place->index == sw_playlist_get_index (playlist)
         && g_strcmp0 (place->pack, get_pack_name (sw_playlist_get_pack (playlist))) == 0;
}

void
sw_bookmark_set (SwBookmark *self, SwPlaylist *playlist)
{
  if (playlist != NULL && is_at (&self->place, playlist))
    return;

  clear_place (&self->place);
  if (playlist == NULL)
    {
      sw_store_remove (self->store, NAME);
      return;
    }

  JsonObject *object = json_object_new ();

  self->place = (SwPlace){ sw_level_ref (sw_playlist_get_level (playlist)),
                           g_strdup (get_pack_name (sw_playlist_get_pack (playlist))),
                           sw_playlist_get_index (playlist) };

  json_object_set_int_member (object, "format", SW_FORMAT_VERSION);
  sw_json_set_text (object, "pack", self->place.pack);
  json_object_set_int_member (object, "index", self->place.index);
  json_object_set_member (object, "level", sw_level_to_json (self->place.level, SW_FORM_MAP));
  sw_store_save (self->store, NAME, sw_json_node_take (object));
}

bool
sw_place_names_pack (const SwPlace *place, const SwPack *pack)
{
  return place->pack != NULL && g_strcmp0 (place->pack, get_pack_name (pack)) == 0;
}
