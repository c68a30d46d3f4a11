/* A game's moves, for the history. Item 0 is the start and item i is move i, so an item's index is
 * also the cursor of the position after it. Main thread only.
 *
 * It emits "changed" for its items or their notes, and "cursor-moved". */
#pragma once

#include "solver/analysis/grades.h"

#include <glib-object.h>

typedef struct
{
  int index;
  SwDirection direction;
  SwOutcome outcome;

  /* What an analysis says about it, where the list has an annotator. */
  SwJudgement judgement;
  bool on_side_line;
} SwListedMove;

/* Fills in the notes of a move. */
typedef void (*SwMoveAnnotator) (gpointer data, SwListedMove *move);

#define SW_TYPE_MOVE_LIST (sw_move_list_get_type ())
G_DECLARE_FINAL_TYPE (SwMoveList, sw_move_list, SW, MOVE_LIST, GObject)

SwMoveList *sw_move_list_new (void);

/* Moves that go on from the listed ones cost no more than those that are new. */
void sw_move_list_set_moves (SwMoveList *self, const SwLevel *level, const char *moves);

/* The start counts. */
int sw_move_list_count (SwMoveList *self);
SwListedMove sw_move_list_get (SwMoveList *self, int index);

int sw_move_list_get_cursor (SwMoveList *self);
void sw_move_list_set_cursor (SwMoveList *self, int cursor);

/* Notes are asked for only as moves come into view. `data` is a GObject, which the list keeps. */
void sw_move_list_set_annotator (SwMoveList *self, SwMoveAnnotator annotator, gpointer data);
bool sw_move_list_has_notes (SwMoveList *self);
void sw_move_list_refresh_notes (SwMoveList *self);
