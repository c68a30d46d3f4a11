/* The first half of reading a map: from lines of text, with their blanks and numbers, to a
 * rectangle of marks. Private to the map reader. */
#pragma once

#include "core/grid.h"
#include "formats/text.h"

#define SW_MARK_HEAD 'S'
#define SW_TILE_MARKS ".#TA"    /* in the order of SwTile */
#define SW_SEGMENT_MARKS "^>v<" /* in the order of SwDirection */

typedef struct
{
  SwGrid grid;
  char cells[SW_MAX_CELLS]; /* by SwCell, in the letter case of the lists above */
  int lines[SW_MAX_SIDE];   /* the line that each row came from */
} SwMapMarks;

bool sw_map_marks_read (SwMapMarks *marks, SwText text, int *fault_line, GError **error);
