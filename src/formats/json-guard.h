/* One quick pass over JSON text before json-glib sees it. That library overflows its stack on deep
 * nesting, bends numbers, lets the last of two equal keys win and takes a hundred bytes for each
 * byte of some inputs, all in silence, and its syntax messages mislead. Private to the JSON layer.
 */
#pragma once

#include "formats/text.h"

/* A list whose items are only checked for syntax and noted, to be guarded and parsed one by one. */
typedef struct
{
  const char *key; /* the list is the root, or this member of it */
  int max_items;   /* the pass ends at the item after these */

  GArray *items; /* gets an SwText for each */
  SwText inside; /* gets what lies between the brackets */
  bool in_item;  /* gets whether a fault lay in the item after the last one noted */
} SwJsonSplit;

/* `text` lies in a C string that the guard may write to: it turns unusual blanks between tokens
 * into spaces and True into true, so that json-glib accepts them. `split` may be NULL. */
bool sw_json_guard (SwText text, SwJsonSplit *split, GError **error);
