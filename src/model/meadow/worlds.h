/* Builds Meadow's worlds on a worker thread. Callbacks run on the main thread, also when cancelled.
 */
#pragma once

#include "arcade/meadow/meadow.h"

#include <gio/gio.h>

typedef struct
{
  SwMeadowMode mode;
  guint64 seed;
  int piloted_steps; /* played by the pilot before the world is handed over */
} SwMeadowOrder;

/* The scene of the title screen, with a snake that has already grown a little. */
#define SW_MEADOW_TITLE_ORDER                                                                      \
  ((SwMeadowOrder){ SW_MEADOW_ENDLESS, 2, 17 * SW_MEADOW_STEPS_PER_SECOND })

void sw_meadow_build_async (SwMeadowOrder order, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data);

/* NULL only if it was cancelled. */
SwMeadow *sw_meadow_build_finish (GAsyncResult *result);
