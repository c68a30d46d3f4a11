/* The moves of a game as a grid of buttons, which follows its list's cursor. A click activates the
 * action named by the "action-name" property with that move's cursor, an int32. The moves
 * after the cursor are faint unless "dims-undone" is false. */
#pragma once

#include "model/move-list.h"

#include <adwaita.h>

#define SW_TYPE_HISTORY (sw_history_get_type ())
G_DECLARE_FINAL_TYPE (SwHistory, sw_history, SW, HISTORY, AdwBin)

/* The history's own list, for the owner to fill. */
SwMoveList *sw_history_get_list (SwHistory *self);
