/* A game's moves as a GListModel of SwMoveItem, for the history. Item 0 is the start and item i is
 * move i, so an item's index is also the cursor of the position after it. Main thread only. */
#pragma once

#include "solver/analysis/grades.h"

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

/* What an analysis says about a move. */
typedef struct
{
  SwJudgement judgement;
  bool on_side_line;
} SwMoveNote;

typedef SwMoveNote (*SwMoveAnnotator) (gpointer data, int move);

/* Has a "cursor" property, and a "notes-changed" signal. */
#define SW_TYPE_MOVE_LIST (sw_move_list_get_type ())
G_DECLARE_FINAL_TYPE (SwMoveList, sw_move_list, SW, MOVE_LIST, GObject)

SwMoveList *sw_move_list_new (void);

/* Only the items from the first that differs are replaced. */
void sw_move_list_set_moves (SwMoveList *self, const SwLevel *level, const char *moves);

int sw_move_list_get_cursor (SwMoveList *self);
void sw_move_list_set_cursor (SwMoveList *self, int cursor);

/* Notes are asked for only as moves come into view. `data` is a GObject, which the list keeps. */
void sw_move_list_set_annotator (SwMoveList *self, SwMoveAnnotator annotator, gpointer data);
void sw_move_list_refresh_notes (SwMoveList *self);

/* False when the list has no annotator. */
bool sw_move_list_get_note (SwMoveList *self, int move, SwMoveNote *note);
