/* First, back, play or pause, forward, last, a step counter and the speed. It moves nothing itself:
 * it activates the action named by its "action-name" property with a position, an int32, and its
 * owner tells it where that led. Main thread only. */
#pragma once

#include "model/recording.h"
#include "widgets/board.h"

#include <adwaita.h>

#define SW_TYPE_TRANSPORT (sw_transport_get_type ())
G_DECLARE_FINAL_TYPE (SwTransport, sw_transport, SW, TRANSPORT, AdwBin)

/* Its own actions, for the owner's keys, are "transport." and one of first, back, toggle, forward,
 * last, slower and faster. */

/* It plays at the pace of `recording`, and makes `board` glide at that pace meanwhile. */
void sw_transport_attach (SwTransport *self, SwBoard *board, SwRecording *recording);

/* A position that the transport did not ask for pauses it. */
void sw_transport_set_position (SwTransport *self, int position, int length);

/* Playing from the end starts again. */
void sw_transport_set_playing (SwTransport *self, bool playing);
