/* The packs that come with the game. Any thread may load them. */
#pragma once

#include "core/pack.h"

/* Each const SwPack in playing order, with its titles and notes in the player's language. */
GPtrArray *sw_campaign_load (void);
