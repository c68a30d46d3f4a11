#include "model/review/analyst.h"

#include "model/solver-jobs.h"

#define UPDATE_INTERVAL (80 * G_TIME_SPAN_MILLISECOND)
#define SECONDS_PER_CHOICE 4.0

struct _SwAnalyst
{
  GObject parent_instance;

  const SwLevel *level;
  GMutex lock;      /* a cancelled job may still be running when the next one starts */
  SwSolver *solver; /* made by the first job */
};

G_DEFINE_FINAL_TYPE (SwAnalyst, sw_analyst, G_TYPE_OBJECT)

typedef struct
{
  SwAnalysis *analysis;
  int position;
  int limit;
} Job;

static void
sw_analyst_finalize (GObject *object)
{
  SwAnalyst *self = SW_ANALYST (object);

  g_clear_pointer (&self->solver, sw_solver_free);
  g_mutex_clear (&self->lock);
  sw_level_unref (self->level);

  G_OBJECT_CLASS (sw_analyst_parent_class)->finalize (object);
}

static void
sw_analyst_class_init (SwAnalystClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_analyst_finalize;
}

static void
sw_analyst_init (SwAnalyst *self)
{
  g_mutex_init (&self->lock);
}

SwAnalyst *
sw_analyst_new (const SwLevel *level)
{
  SwAnalyst *self = g_object_new (SW_TYPE_ANALYST, NULL);

  self->level = sw_level_ref (level);
  return self;
}

/* With the lock held. */
static SwSolver *
get_solver (SwAnalyst *self)
{
  if (self->solver == NULL)
    self->solver = sw_solver_new (self->level);

  return self->solver;
}

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->analysis, sw_analysis_free);
  g_free (job);
}

static void
run (SwAnalyst *self, Job job, GTaskThreadFunc work, GCancellable *cancellable,
     GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, data);

  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
  g_task_run_in_thread (task, work);
}

typedef struct
{
  GCancellable *cancellable;
  gint64 deadline;
  bool has_news;
} Batch;

/* News is not kept waiting behind a long search. That search begins again as the first of the next
 * batch, which nothing but cancelling cuts short. */
static bool
is_batch_over (gpointer data)
{
  const Batch *batch = data;

  return g_cancellable_is_cancelled (batch->cancellable)
         || (batch->has_news && g_get_monotonic_time () >= batch->deadline);
}

static void
advance_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&SW_ANALYST (source)->lock);
  Batch batch = { cancellable, g_get_monotonic_time () + UPDATE_INTERVAL };
  const SwSolverLimits limits = { .should_stop = is_batch_over, .stop_data = &batch };

  while (!is_batch_over (&batch)
         && sw_analysis_advance (job->analysis, get_solver (source), &limits))
    batch.has_news = true;

  g_task_return_pointer (task, g_steal_pointer (&job->analysis), (GDestroyNotify) sw_analysis_free);
}

void
sw_analyst_advance_async (SwAnalyst *self, const SwAnalysis *analysis, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data)
{
  run (self, (Job){ sw_analysis_copy (analysis) }, advance_in_thread, cancellable, callback, data);
}

SwAnalysis *
sw_analyst_advance_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

static void
weigh_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  const SwSolverLimits limits = sw_solver_limits_for_job (cancellable, SECONDS_PER_CHOICE);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&SW_ANALYST (source)->lock);

  if (g_task_return_error_if_cancelled (task))
    return;

  const SwChoices choices = sw_analysis_weigh_choices (job->analysis, job->position, job->limit,
                                                       get_solver (source), &limits);

  g_task_return_pointer (task, g_memdup2 (&choices, sizeof choices), g_free);
}

void
sw_analyst_weigh_async (SwAnalyst *self, const SwAnalysis *analysis, int position, int limit,
                        GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  run (self, (Job){ sw_analysis_copy (analysis), position, limit }, weigh_in_thread, cancellable,
       callback, data);
}

SwChoices *
sw_analyst_weigh_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
