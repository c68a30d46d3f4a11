/* The picture of a session: in depth where there is OpenGL, and from above where there is not. It
 * reads the frame clock and advances the session. Main thread only.
 *
 * Signal: "settled" (), soon after it is realized, when it is known which of the two it draws.
 */
#pragma once

#include "model/meadow/session.h"

#include <gtk/gtk.h>

#define SW_TYPE_MEADOW_VIEW (sw_meadow_view_get_type ())
G_DECLARE_FINAL_TYPE (SwMeadowView, sw_meadow_view, SW, MEADOW_VIEW, GtkWidget)

/* Call it once. */
void sw_meadow_view_set_session (SwMeadowView *self, SwMeadowSession *session);

/* A resting view lets no time pass, and so costs nothing. */
void sw_meadow_view_set_resting (SwMeadowView *self, bool resting);

/* Whether it is drawn from above for want of OpenGL. Known once it has settled. */
bool sw_meadow_view_is_flat (SwMeadowView *self);
