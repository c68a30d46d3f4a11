/* Packs as the library keeps them: pack files with one level on a line, in whichever form is the
 * shorter. A large pack laid out for reading could outgrow the limit on files. Pure functions. */
#pragma once

#include "core/pack.h"
#include "formats/json.h"

/* `renamed` says that the title is the player's own. */
char *sw_write_stored_pack (const SwPack *pack, bool renamed);

/* `root` comes from sw_json_new_split() on "levels". The pack may be empty. */
SwPack *sw_stored_pack_read_json (SwJsonValue root, bool *renamed, GError **error);

/* For export: laid out for reading, unless only the short form can be opened again. */
char *sw_write_pack_to_fit (const SwPack *pack);
