/* A game's moves as a GListModel of SwMoveItem, for the history. Item 0 is the start and item i is
 * move i, so an item's index is also the cursor of the position after it. Main thread only. */
#pragma once

#include "core/rules.h"

#include <gio/gio.h>

#define SW_TYPE_MOVE_ITEM (sw_move_item_get_type ())
G_DECLARE_FINAL_TYPE (SwMoveItem, sw_move_item, SW, MOVE_ITEM, GObject)

typedef struct
{
  int index;
  SwDirection direction;
  SwOutcome outcome;
} SwListedMove;

const SwListedMove *sw_move_item_get_move (SwMoveItem *self);

/* Has a "cursor" property. */
#define SW_TYPE_MOVE_LIST (sw_move_list_get_type ())
G_DECLARE_FINAL_TYPE (SwMoveList, sw_move_list, SW, MOVE_LIST, GObject)

SwMoveList *sw_move_list_new (void);

/* Only the items from the first that differs are replaced. */
void sw_move_list_set_moves (SwMoveList *self, const SwLevel *level, const char *moves);

int sw_move_list_get_cursor (SwMoveList *self);
void sw_move_list_set_cursor (SwMoveList *self, int cursor);
