/* One high score, as a button that activates "classic.watch-score" with its place. */
#pragma once

#include "arcade/classic/replay.h"

#include <gtk/gtk.h>

#define SW_TYPE_CLASSIC_SCORE_ROW (sw_classic_score_row_get_type ())
G_DECLARE_FINAL_TYPE (SwClassicScoreRow, sw_classic_score_row, SW, CLASSIC_SCORE_ROW, GtkButton)

/* `place` counts from 1. */
GtkWidget *sw_classic_score_row_new (int place, const SwClassicReplay *replay);
