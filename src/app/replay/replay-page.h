/* The page on which a recorded game of any mode is watched. Its subject is an SwRecording. */
#pragma once

#include "app/page.h"

#define SW_TYPE_REPLAY_PAGE (sw_replay_page_get_type ())
G_DECLARE_FINAL_TYPE (SwReplayPage, sw_replay_page, SW, REPLAY_PAGE, SwPage)
