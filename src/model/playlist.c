#include "model/playlist.h"

#include "formats/text.h"

#include <glib/gi18n.h>

struct _SwPlaylist
{
  GObject parent_instance;

  const SwPack *pack;
  int index;
  char *opening; /* NULL unless this is practice */
};

G_DEFINE_FINAL_TYPE (SwPlaylist, sw_playlist, G_TYPE_OBJECT)

static void
sw_playlist_finalize (GObject *object)
{
  SwPlaylist *self = SW_PLAYLIST (object);

  sw_pack_unref (self->pack);
  g_free (self->opening);

  G_OBJECT_CLASS (sw_playlist_parent_class)->finalize (object);
}

static void
sw_playlist_class_init (SwPlaylistClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_playlist_finalize;
}

static void
sw_playlist_init (SwPlaylist *self)
{
}

SwPlaylist *
sw_playlist_new (const SwPack *pack, int index)
{
  g_assert (index >= 0 && index < sw_pack_get_size (pack));

  SwPlaylist *self = g_object_new (SW_TYPE_PLAYLIST, NULL);

  self->pack = sw_pack_ref (pack);
  self->index = index;
  return self;
}

SwPlaylist *
sw_playlist_new_for_level (const SwLevel *level)
{
  g_autoptr (SwPack) pack = sw_pack_new ();

  sw_pack_add (pack, level);
  return sw_playlist_new (pack, 0);
}

SwPlaylist *
sw_playlist_new_for_practice (const SwLevel *level, const char *opening)
{
  SwPlaylist *self = sw_playlist_new_for_level (level);

  self->opening = g_strdup (opening != NULL ? opening : "");
  return self;
}

SwPlaylist *
sw_playlist_new_moved (SwPlaylist *self, int offset)
{
  if (!sw_playlist_has_level_at (self, offset))
    return NULL;

  return sw_playlist_new (self->pack, self->index + offset);
}

const SwPack *
sw_playlist_get_pack (SwPlaylist *self)
{
  return self->pack;
}

int
sw_playlist_get_index (SwPlaylist *self)
{
  return self->index;
}

const SwLevel *
sw_playlist_get_level (SwPlaylist *self)
{
  return sw_pack_get_level (self->pack, self->index);
}

bool
sw_playlist_has_level_at (SwPlaylist *self, int offset)
{
  return self->index + offset >= 0 && self->index + offset < sw_pack_get_size (self->pack);
}

bool
sw_playlist_is_practice (SwPlaylist *self)
{
  return self->opening != NULL;
}

const char *
sw_playlist_get_opening (SwPlaylist *self)
{
  return self->opening != NULL ? self->opening : "";
}

char *
sw_playlist_describe_place (SwPlaylist *self)
{
  const int size = sw_pack_get_size (self->pack);

  if (self->pack->title == NULL)
    return g_strdup_printf (_ ("%d of %d"), self->index + 1, size);

  g_autofree char *title = sw_text_dup_line (self->pack->title);

  /* Translators: a pack's title, a level's number in it, and the number of its levels. */
  return g_strdup_printf (_ ("%s · %d of %d"), title, self->index + 1, size);
}
