/* How the editor's tools are shown to the author. */
#pragma once

#include "model/editor/stroke.h"

#include <gtk/gtk.h>

/* Both are translated. */
const char *sw_tool_get_name (SwTool tool);
const char *sw_tool_get_hint (SwTool tool);

/* Its caption joins `captions`. */
GtkToggleButton *sw_tool_new_button (SwTool tool, GtkSizeGroup *captions);

/* The digits from 1 choose the tools, by position so that they need no Shift under any layout. */
bool sw_tool_from_keycode (guint keycode, SwTool *tool);
