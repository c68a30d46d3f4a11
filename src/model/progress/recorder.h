/* Keeps one game and its board's record in step, by listening to both. Main thread only. */
#pragma once

#include "model/progress.h"
#include "model/progress/bookmark.h"

/* The recorder belongs to the game. */
void sw_recorder_attach (SwProgress *progress, SwBookmark *bookmark, SwGame *game,
                         SwPlaylist *playlist);
