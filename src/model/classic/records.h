/* What the store keeps of Classic: a table of high scores for each set of options, replays that the
 * player imported, and the unfinished game. Each is kept as its moves, so no score can be wrong.
 *
 * Any thread may call the functions that load. The others are for the main thread. */
#pragma once

#include "model/classic/recording.h"
#include "model/store.h"

#define SW_CLASSIC_TABLE_SIZE 5

/* The SwClassicRecording of each high score. The highest is first, and the earlier of two equal. */
GPtrArray *sw_classic_records_load_table (SwStore *store, const SwClassicOptions *options);

/* Gives the game the place in its table that it earns, if any. The autopilot's games and those with
 * no score earn none. A game takes one place only, with the furthest that it was played. */
void sw_classic_records_enter (SwStore *store, const SwClassicReplay *replay);

/* The same for an array of SwClassicReplay. It is quickest with those of one table together. */
void sw_classic_records_enter_all (SwStore *store, const GPtrArray *replays);

/* The SwClassicRecording of every high score, one table after another. */
GPtrArray *sw_classic_records_load_tables (SwStore *store);
void sw_classic_records_clear_tables (SwStore *store);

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
