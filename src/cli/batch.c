#include "cli/batch.h"

/* They share one solver's memory. */
#define MAX_WORKERS 4

#define MOMENT (50 * G_TIME_SPAN_MILLISECOND)

struct SwBatch
{
  SwBatchJob job;
  gpointer data;
  int n_workers; /* the pool no longer tells once it is being freed, when jobs may still run */
  GThreadPool *workers;
  GAsyncQueue *finished; /* like the workers' tasks, these are places in `is_done` */
  bool *is_done;         /* the calling thread's */
  gint cancelled;
};

static void
run_job (gpointer place, gpointer data)
{
  SwBatch *self = data;

  self->job (self, (int) ((bool *) place - self->is_done), self->data);
  g_async_queue_push (self->finished, place);
}

SwBatch *
sw_batch_new (int count, SwBatchJob job, gpointer data)
{
  SwBatch *self = g_new (SwBatch, 1);
  const int n_workers = CLAMP (count, 1, MIN ((int) g_get_num_processors (), MAX_WORKERS));

  *self = (SwBatch){ job, data, n_workers, .finished = g_async_queue_new (),
                     .is_done = g_new0 (bool, count) };
  self->workers = g_thread_pool_new (run_job, self, n_workers, FALSE, NULL);
  for (int i = 0; i < count; i++)
    g_thread_pool_push (self->workers, &self->is_done[i], NULL);

  return self;
}

int
sw_batch_count_workers (SwBatch *self)
{
  return self->n_workers;
}

bool
sw_batch_wait (SwBatch *self, int index)
{
  bool *place = self->is_done[index] ? NULL : g_async_queue_timeout_pop (self->finished, MOMENT);

  if (place != NULL)
    *place = true;

  return self->is_done[index];
}

bool
sw_batch_is_cancelled (gpointer self)
{
  return g_atomic_int_get (&((SwBatch *) self)->cancelled);
}

void
sw_batch_free (SwBatch *self)
{
  g_atomic_int_set (&self->cancelled, TRUE);
  g_thread_pool_free (self->workers, TRUE, TRUE);
  g_async_queue_unref (self->finished);
  g_free (self->is_done);
  g_free (self);
}
