/* Where a node lies, worked out only when a message needs it, since json-glib keeps no positions.
 * Private to the JSON layer. */
#pragma once

#include "formats/json.h"

typedef struct
{
  const char *key; /* as the text spells it, and NULL for an element of a list */
  guint index;
} SwJsonStep;

typedef struct
{
  SwJsonStep steps[SW_MAX_NESTING];
  int length;
} SwJsonPath;

/* The path borrows its keys from the tree. It is empty when `node` is not below `root`. */
void sw_json_path_find (SwJsonPath *path, JsonNode *root, JsonNode *node);

/* Such as walls[2].x, followed by `last_key` unless that is NULL. NULL for the root. */
char *sw_json_path_describe (const SwJsonPath *path, const char *last_key);

/* The line of the key or element that the path ends at, in text that has passed the guard. */
int sw_json_path_get_line (const SwJsonPath *path, SwText text);
