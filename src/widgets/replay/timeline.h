/* A slider over the steps of a recording, with an apple at each step that ate. Each new value
 * activates the action named by its "action-name" property with the position, an int32. */
#pragma once

#include <gtk/gtk.h>

#define SW_TYPE_TIMELINE (sw_timeline_get_type ())
G_DECLARE_FINAL_TYPE (SwTimeline, sw_timeline, SW, TIMELINE, GtkScale)

/* `meals` is as sw_recording_get_meals() gives it, and is copied. */
void sw_timeline_set_course (SwTimeline *self, int length, const GArray *meals);
