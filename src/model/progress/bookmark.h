/* The service that remembers which level was opened or played last. Main thread only. */
#pragma once

#include "model/playlist.h"
#include "model/service.h"

typedef struct
{
  const SwLevel *level;
  char *pack; /* its pack's id, or else title; NULL when it had neither */
  int index;
} SwPlace;

#define SW_TYPE_BOOKMARK (sw_bookmark_get_type ())
G_DECLARE_FINAL_TYPE (SwBookmark, sw_bookmark, SW, BOOKMARK, SwService)

/* NULL when no level has been opened yet. */
const SwPlace *sw_bookmark_get (SwBookmark *self);

/* NULL forgets the place. */
void sw_bookmark_set (SwBookmark *self, SwPlaylist *playlist);

bool sw_place_names_pack (const SwPlace *place, const SwPack *pack);
