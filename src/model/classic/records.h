/* The games of Classic that the store keeps: those in the library, which are the high scores (see
 * tables.h) and what the player imported, and the unfinished game.
 *
 * Any thread may call the functions that load. The others are for the main thread. */
#pragma once

#include "model/classic/recording.h"
#include "model/store.h"

/* The SwRecording of every high score and every imported game. */
GPtrArray *sw_classic_records_load_all (SwStore *store);

/* For what sw_classic_records_load_all() gave. */
void sw_classic_records_remove (SwStore *store, SwRecording *recording);

/* Puts back one that was removed. Any other Classic recording is kept as an import, which is no
 * high score. False, with nothing changed, when the game is kept already as either. */
bool sw_classic_records_add (SwStore *store, SwRecording *recording);

/* NULL when there is none. */
SwClassicReplay *sw_classic_records_load_unfinished (SwStore *store);

/* Takes a reference. NULL says that there is no unfinished game any more. */
void sw_classic_records_set_unfinished (SwStore *store, const SwClassicReplay *replay);
