/* A game of Meadow from and to JSON. The world is rebuilt from its seed, so a save lists only the
 * things that have moved, and a game that is read goes on exactly as the one that was written would
 * have. Pure functions; reading builds a world, which is work for a thread. */
#pragma once

#include "arcade/meadow/meadow.h"
#include "formats/json.h"

SwMeadow *sw_meadow_read_json (SwJsonValue root, GError **error);

/* For a game on a field of the standard size. */
char *sw_meadow_write (const SwMeadow *meadow);
