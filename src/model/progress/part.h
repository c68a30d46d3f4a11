/* Something beside the puzzle records that is exported, imported and reset with them. Each lies
 * under a key of its own in the exported file. */
#pragma once

#include "model/store.h"

typedef struct
{
  const char *key;

  /* These two run on a worker. The first gives NULL when there is nothing to export. The second
   * checks what the first wrote, and gives NULL only with an error. */
  JsonNode *(*to_json) (SwStore *store);
  gpointer (*read_json) (SwJsonValue value, GError **error);
  GDestroyNotify free;

  /* These run on the main thread. Merging keeps the better of what was read and the player's own,
   * so doing it twice changes nothing. */
  void (*merge) (SwServices *services, gconstpointer read);
  void (*reset) (SwServices *services);
} SwProgressPart;
