/* A draft as a file of the store. The history is not kept. Main thread only. */
#pragma once

#include "model/editor/draft.h"
#include "model/store.h"

void sw_draft_save (SwDraft *draft, SwStore *store, const char *name);

/* NULL when the file could not be read, which the store reports. `edited` gets the time of the last
 * edit, in microseconds since 1970. */
SwDraft *sw_draft_load (SwStore *store, const char *name, gint64 *edited);
