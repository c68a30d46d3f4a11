/* What the message bar and the card say about a game of Classic. */
#pragma once

#include "model/classic/session.h"
#include "widgets/message-bar.h"
#include "widgets/result-card.h"

void sw_classic_report_message (SwMessageBar *bar, SwClassicSession *session);

/* For a game that is paused or over. */
void sw_classic_report_card (SwResultCard *card, SwClassicSession *session);
