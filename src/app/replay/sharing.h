/* Replays in and out of the game, for the replay, analysis and library pages. `owner` is a widget
 * in the window, which tells the player how each went. */
#pragma once

#include "core/replay.h"
#include "model/recording.h"
#include "model/services.h"

#include <gtk/gtk.h>

/* Asks where to, and writes the replay file. */
void sw_share_export (gpointer owner, SwRecording *recording);

/* Adds a recording to the library. */
void sw_share_keep (gpointer owner, SwServices *services, SwRecording *recording);

void sw_share_copy_moves (gpointer owner, const char *moves);

typedef void (*SwMovesPasted) (gpointer owner, const SwReplay *replay);

/* Plays the moves on the clipboard on `level`, within its limit, and calls back if all can be made.
 */
void sw_share_paste_moves (gpointer owner, const SwLevel *level, SwMovesPasted callback);

/* The date of a recording for the player, or NULL. */
char *sw_share_format_date (GDateTime *date);
