/* The recorded game, or a side line off it, with an analysis that fills in by itself. It emits
 * "learnt" after each update. Main thread only. */
#pragma once

#include "model/review/analyst.h"

#define SW_TYPE_LINE (sw_line_get_type ())
G_DECLARE_FINAL_TYPE (SwLine, sw_line, SW, LINE, GObject)

/* Takes over `analysis`. `fork` is the number of moves that the line shares with the game. */
SwLine *sw_line_new (SwAnalyst *analyst, SwAnalysis *analysis, int fork);

/* Takes over `analysis`, and goes on with it in place of the old one. */
void sw_line_replace_analysis (SwLine *self, SwAnalysis *analysis);

/* Both are valid until the main loop runs again. */
const SwAnalysis *sw_line_get_analysis (SwLine *self);
const SwTrack *sw_line_get_track (SwLine *self);

int sw_line_get_fork (SwLine *self);
