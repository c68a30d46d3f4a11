/* Independent jobs on several cores, whose results the calling thread takes in order. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct SwBatch SwBatch;

/* Runs on a worker. It should end early once sw_batch_is_cancelled() says so. */
typedef void (*SwBatchJob) (SwBatch *batch, int index, gpointer data);

/* Starts jobs 0 to `count` - 1, in that order. */
SwBatch *sw_batch_new (int count, SwBatchJob job, gpointer data);

int sw_batch_count_workers (SwBatch *self);

/* Waits a moment at most, and says whether the job is done. */
bool sw_batch_wait (SwBatch *self, int index);

/* Takes the batch, so that it can be a solver's stop callback. */
bool sw_batch_is_cancelled (gpointer self);

/* Drops the jobs that have not begun, and cancels and waits for those that have. */
void sw_batch_free (SwBatch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SwBatch, sw_batch_free)
