/* The "analysis" actions: what each button, menu item and key of the analysis page does. */
#pragma once

#include "app/analysis/stage.h"
#include "model/recording.h"

/* Gives `page` the actions, which it then owns. `best` is the player's best win, or NULL. */
void sw_analysis_commands_attach (GtkWidget *page, SwAnalysisStage *stage, SwReview *review,
                                  SwRecording *recording, const SwReplay *best);
