#include "model/meadow/worlds.h"

#include "arcade/meadow/pilot.h"

static void
build (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const SwMeadowOrder *order = data;
  SwMeadow *meadow = sw_meadow_new (order->mode, order->seed, 1);

  for (int step = 0; step < order->piloted_steps; step++)
    sw_meadow_step (meadow, sw_meadow_pilot_steer (meadow));

  g_task_return_pointer (task, meadow, (GDestroyNotify) sw_meadow_free);
}

void
sw_meadow_build_async (SwMeadowOrder order, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (task, g_memdup2 (&order, sizeof order), g_free);
  g_task_run_in_thread (task, build);
}

SwMeadow *
sw_meadow_build_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
