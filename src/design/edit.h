/* Single edits to a level, which suggestions try one by one and the generator at random. Plain
 * values and pure functions. */
#pragma once

#include "core/level.h"

typedef enum
{
  SW_EDIT_ADD_WALL,
  SW_EDIT_REMOVE_WALL,
  SW_EDIT_REMOVE_SPIKE, /* none is ever added: to a careful player it is a wall */
  SW_EDIT_ADD_APPLE,
  SW_EDIT_REMOVE_APPLE,
  SW_EDIT_GROW_TAIL,
  SW_EDIT_TRIM_TAIL,
  SW_EDIT_TURN_HEAD, /* of a snake of one */
  SW_EDIT_MOVE_HEAD, /* likewise */
  SW_EDIT_MOVE_APPLE,
} SwEditKind;

#define SW_N_EDIT_KINDS 10

typedef struct
{
  SwEditKind kind;
  SwCell cell;        /* the cell that changes, or where a thing moves to */
  SwCell from;        /* where it moves from, else SW_NO_CELL */
  SwDirection facing; /* for SW_EDIT_TURN_HEAD */
} SwEdit;

/* Whether `cell` is floor with no part of the snake on it. */
bool sw_edit_cell_is_free (const SwLevel *level, SwCell cell);

/* A new array of every SwEdit that leaves a valid level, in the order of their kinds. */
GArray *sw_edit_list_all (const SwLevel *level);

void sw_edit_apply (const SwEdit *edit, SwLevel *level);

/* Translated, such as "Add a wall at (y 2, x 3)". */
char *sw_edit_describe (const SwEdit *edit, const SwGrid *grid);
