#include "model/solver-jobs.h"

#define QUICK_PAR_SECONDS 0.5
#define THOROUGH_PAR_SECONDS 20.0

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
  bool thorough;
  SwSolutionFound callback;
  gpointer owner;
} ParJob;

static void start_job (ParJob job, GCancellable *cancellable);

static void
par_job_free (gpointer data)
{
  ParJob *job = data;

  sw_level_unref (job->level);
  g_free (job);
}

static void
solve_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const ParJob *job = data;
  const SwSolverLimits limits = sw_solver_limits_for_job (
      cancellable, job->thorough ? THOROUGH_PAR_SECONDS : QUICK_PAR_SECONDS);

  g_task_return_pointer (task, sw_solve_level (job->level, &limits),
                         (GDestroyNotify) sw_solution_free);
}

static void
on_solved (GObject *source, GAsyncResult *result, gpointer data)
{
  const ParJob *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (SwSolution) solution = g_task_propagate_pointer (G_TASK (result), NULL);

  if (solution == NULL)
    return;

  if (solution->verdict == SW_VERDICT_UNKNOWN && !job->thorough)
    start_job ((ParJob){ job->level, true, job->callback, job->owner },
               g_task_get_cancellable (G_TASK (result)));
  job->callback (job->owner, solution);
}

static void
start_job (ParJob job, GCancellable *cancellable)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_solved, NULL);

  sw_level_ref (job.level);
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), par_job_free);
  g_task_run_in_thread (task, solve_in_thread);
}

void
sw_search_for_par (const SwLevel *level, GCancellable *cancellable, SwSolutionFound callback,
                   gpointer owner)
{
  start_job ((ParJob){ level, false, callback, owner }, cancellable);
}
