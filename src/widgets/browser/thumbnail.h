/* A still picture of a board that fills the widget. It is painted on a worker, so that a screen
 * full of them never holds up a frame. Decoration: the widget around it carries the accessible
 * name. */
#pragma once

#include "core/attempt.h"

#include <gtk/gtk.h>

#define SW_TYPE_THUMBNAIL (sw_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (SwThumbnail, sw_thumbnail, SW, THUMBNAIL, GtkWidget)

/* Shows the position of `attempt`, or with NULL the start. A NULL `level` shows nothing. */
void sw_thumbnail_show (SwThumbnail *self, const SwLevel *level, const SwSavedAttempt *attempt);
