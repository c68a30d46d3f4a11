/* Classic's high scores: a table in the store for each set of options. Each is kept as its moves,
 * so no score can be wrong. Any thread may load. The rest is for the main thread. */
#pragma once

#include "model/classic/recording.h"
#include "model/store.h"

#define SW_CLASSIC_TABLE_SIZE 5

/* The SwClassicRecording of each high score. The highest is first, and the earlier of two equal. */
GPtrArray *sw_classic_tables_load (SwStore *store, const SwClassicOptions *options);

/* Gives the game the place in its table that it earns, if any. The autopilot's games and those with
 * no score earn none. A game takes one place only, with the furthest that it was played. */
void sw_classic_tables_enter (SwStore *store, const SwClassicReplay *replay);

/* The same for an array of SwClassicReplay. It is quickest with those of one table together. */
void sw_classic_tables_enter_all (SwStore *store, const GPtrArray *replays);

/* The SwClassicRecording of every high score, one table after another. */
GPtrArray *sw_classic_tables_load_all (SwStore *store);
void sw_classic_tables_clear (SwStore *store);

/* Whether the recording was loaded from a table, and whether this very game is in one now. */
bool sw_classic_tables_gave (SwRecording *recording);
bool sw_classic_tables_hold (SwStore *store, const SwClassicReplay *replay);

void sw_classic_tables_remove (SwStore *store, const SwClassicReplay *replay);
