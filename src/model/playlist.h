/* A level to play, and the pack around it: what the play page is opened with. It never changes. */
#pragma once

#include "core/pack.h"

#include <glib-object.h>

#define SW_TYPE_PLAYLIST (sw_playlist_get_type ())
G_DECLARE_FINAL_TYPE (SwPlaylist, sw_playlist, SW, PLAYLIST, GObject)

SwPlaylist *sw_playlist_new (const SwPack *pack, int index);
SwPlaylist *sw_playlist_new_for_level (const SwLevel *level);

/* Play that sets no record, begun after the moves `opening`, which may be NULL. */
SwPlaylist *sw_playlist_new_for_practice (const SwLevel *level, const char *opening);

/* The same pack, `offset` levels on. NULL past either end. */
SwPlaylist *sw_playlist_new_moved (SwPlaylist *self, int offset);

const SwPack *sw_playlist_get_pack (SwPlaylist *self);
int sw_playlist_get_index (SwPlaylist *self);
const SwLevel *sw_playlist_get_level (SwPlaylist *self);
bool sw_playlist_has_level_at (SwPlaylist *self, int offset);
bool sw_playlist_is_practice (SwPlaylist *self);
const char *sw_playlist_get_opening (SwPlaylist *self);

/* Such as "Order · 3 of 16". */
char *sw_playlist_describe_place (SwPlaylist *self);
