#include "model/solver-jobs.h"

#define HINT_SECONDS 5.0

static bool
is_cancelled (gpointer cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

SwSolverLimits
sw_solver_limits_for_job (GCancellable *cancellable, double seconds)
{
  return (SwSolverLimits){ .max_seconds = seconds,
                           .should_stop = is_cancelled,
                           .stop_data = cancellable };
}

typedef struct
{
  const SwLevel *level;
  double seconds;
} SolveJob;

static void
solve_job_free (gpointer data)
{
  SolveJob *job = data;

  sw_level_unref (job->level);
  g_free (job);
}

static void
solve_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const SolveJob *job = data;
  const SwSolverLimits limits = sw_solver_limits_for_job (cancellable, job->seconds);

  g_task_return_pointer (task, sw_solve_level (job->level, &limits),
                         (GDestroyNotify) sw_solution_free);
}

void
sw_solve_level_async (const SwLevel *level, double seconds, GCancellable *cancellable,
                      GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  const SolveJob job = { sw_level_ref (level), seconds };

  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), solve_job_free);
  g_task_run_in_thread (task, solve_in_thread);
}

SwSolution *
sw_solve_level_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

struct _SwHinter
{
  GObject parent_instance;

  const SwLevel *level;
  GMutex lock;      /* a cancelled job may still be running when the next one starts */
  SwSolver *solver; /* made by the first job */
};

G_DEFINE_FINAL_TYPE (SwHinter, sw_hinter, G_TYPE_OBJECT)

static void
sw_hinter_finalize (GObject *object)
{
  SwHinter *self = SW_HINTER (object);

  g_clear_pointer (&self->solver, sw_solver_free);
  g_mutex_clear (&self->lock);
  sw_level_unref (self->level);

  G_OBJECT_CLASS (sw_hinter_parent_class)->finalize (object);
}

static void
sw_hinter_class_init (SwHinterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_hinter_finalize;
}

static void
sw_hinter_init (SwHinter *self)
{
  g_mutex_init (&self->lock);
}

SwHinter *
sw_hinter_new (const SwLevel *level)
{
  SwHinter *self = g_object_new (SW_TYPE_HINTER, NULL);

  self->level = sw_level_ref (level);
  return self;
}

typedef struct
{
  char *played;
  int limit;
  SwPar par;
} HintJob;

static void
hint_job_free (gpointer data)
{
  HintJob *job = data;

  g_free (job->played);
  g_free (job);
}

static SwHint
find_hint (SwHinter *self, const HintJob *job, const SwSolverLimits *limits)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  SwPar par = job->par;

  if (self->solver == NULL)
    self->solver = sw_solver_new (self->level);

  /* Whether the limit is fair depends on par, which a quick player may not have been told yet. */
  if (par.kind == SW_PAR_PENDING)
    {
      g_autoptr (SwSolution) solution = sw_solver_solve (self->solver, NULL, limits);

      par = sw_solution_to_par (solution);
    }

  return sw_hint_find (self->solver, job->played, sw_limit_made_fair (job->limit, par), limits);
}

static void
hint_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const SwSolverLimits limits = sw_solver_limits_for_job (cancellable, HINT_SECONDS);
  const SwHint hint = find_hint (source, data, &limits);

  g_task_return_pointer (task, g_memdup2 (&hint, sizeof hint), g_free);
}

void
sw_hinter_find_async (SwHinter *self, const char *played, int limit, SwPar par,
                      GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, data);
  const HintJob job = { g_strdup (played), limit, par };

  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), hint_job_free);
  g_task_run_in_thread (task, hint_in_thread);
}

SwHint *
sw_hinter_find_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
