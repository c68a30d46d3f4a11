/* The lines that a player has tried beside a recorded game. Main thread only. */
#pragma once

#include "model/review/line.h"

typedef struct SwSideLines SwSideLines;

/* It borrows `game`. */
SwSideLines *sw_side_lines_new (SwLine *game);
void sw_side_lines_free (SwSideLines *self);

/* Each is an SwLine, in the order they were begun. */
GListModel *sw_side_lines_get_model (SwSideLines *self);

/* Their own, so that they never queue behind the searches of the game. */
SwAnalyst *sw_side_lines_get_analyst (SwSideLines *self);

/* A line that begins with `moves`: the game if it does, then `present`, then any, or NULL. */
SwLine *sw_side_lines_find (SwSideLines *self, SwLine *present, const char *moves);

/* For `moves` that no line begins with. Lengthens `present` where it is a side line that they go on
 * from, and otherwise begins a new one. Returns that line. */
SwLine *sw_side_lines_add (SwSideLines *self, SwLine *present, const char *moves);
void sw_side_lines_remove (SwSideLines *self, SwLine *line);

/* Passes on what the game's analysis has learnt. */
void sw_side_lines_catch_up (SwSideLines *self);
