/* What the play page says about a game, and what it offers with it. */
#pragma once

#include "model/game.h"
#include "model/playlist.h"
#include "widgets/message-bar.h"
#include "widgets/result-card.h"

/* Shows the most pressing thing there is to say. Returns it for a screen reader, or NULL where it
 * would only repeat the level's note on every move. */
char *sw_report_message (SwMessageBar *bar, SwGame *game, SwPlaylist *playlist);

void sw_report_refusal (SwMessageBar *bar, SwGame *game, SwOutcome outcome);

/* Also returns what it shows. */
char *sw_report_thinking (SwMessageBar *bar, SwGame *game);

/* For a game that is won or lost. `onward` is what a win leads to. */
void sw_report_result (SwResultCard *card, SwGame *game, SwOffer onward);

/* The result, or else the position. */
char *sw_report_position (SwGame *game);
