/* Packs as the library keeps them: pack files with one level on a line, in whichever form is the
 * shorter. A large pack laid out for reading could outgrow the limit on files. Pure functions. */
#pragma once

#include "core/pack.h"
#include "formats/json.h"

typedef struct
{
  const SwPack *pack;
  bool renamed; /* the title is the player's own */
  bool edited;  /* so are some of the levels, or their order */
} SwStoredPack;

char *sw_write_stored_pack (SwStoredPack stored);

/* `root` comes from sw_json_new_split() on "levels". The pack, which is the caller's to unref, may
 * be empty. */
bool sw_stored_pack_read_json (SwJsonValue root, SwStoredPack *stored, GError **error);

/* For export: laid out for reading, unless only the short form can be opened again. */
char *sw_write_pack_to_fit (const SwPack *pack);
