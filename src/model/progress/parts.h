/* Every SwProgressPart at once. Threads as in model/progress/part.h. */
#pragma once

#include "model/store.h"

/* What was read of each part from one file. */
typedef struct SwParts SwParts;

/* Adds a member to `root` for each part that has anything to export. */
void sw_parts_write_json (SwStore *store, JsonObject *root);

/* A part that is missing is passed over. */
SwParts *sw_parts_read_json (SwJsonValue root, GError **error);
void sw_parts_free (SwParts *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwParts, sw_parts_free)

void sw_parts_merge (const SwParts *self, SwServices *services);
void sw_parts_reset (SwServices *services);
