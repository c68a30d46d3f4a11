/* The verdict at a glance, with the fix for an error, the solution and the play-test. */
#pragma once

#include "model/editor/judge.h"

#include <adwaita.h>

#define SW_TYPE_VERDICT_CARD (sw_verdict_card_get_type ())
G_DECLARE_FINAL_TYPE (SwVerdictCard, sw_verdict_card, SW, VERDICT_CARD, AdwBin)

/* Call it once. */
void sw_verdict_card_watch (SwVerdictCard *self, SwJudge *judge);
