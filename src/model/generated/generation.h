/* The generator on a worker, one request at a time. Main thread only.
 *
 * "changed" is emitted when the state changes, and a few times a second while it runs.
 */
#pragma once

#include "design/generator.h"

#include <gio/gio.h>

#define SW_TYPE_GENERATION (sw_generation_get_type ())
G_DECLARE_FINAL_TYPE (SwGeneration, sw_generation, SW, GENERATION, GObject)

SwGeneration *sw_generation_new (void);

/* Drops the request before it. The level gets `title`. */
void sw_generation_start (SwGeneration *self, const SwGeneratorRequest *request, const char *title);

/* Takes a level that was generated earlier as the result. */
void sw_generation_adopt (SwGeneration *self, const SwLevel *level);

/* Does nothing unless it is running. */
void sw_generation_cancel (SwGeneration *self);

bool sw_generation_is_running (SwGeneration *self);

/* From 0 to 1, while it runs. */
double sw_generation_get_progress (SwGeneration *self);

/* The one is NULL unless it is done, and the other unless it failed. Cancelling leaves neither. */
const SwLevel *sw_generation_get_level (SwGeneration *self);
const GError *sw_generation_get_error (SwGeneration *self);
