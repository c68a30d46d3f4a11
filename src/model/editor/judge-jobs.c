#include "model/editor/judge-jobs.h"

#include "design/check.h"
#include "design/transform.h"
#include "model/solver-jobs.h"

/* The checks, the rating and the suggestions give up sooner by themselves. */
#define PATIENCE_SECONDS 20.0

typedef struct
{
  SwCase subject;
  SwSolution *solution;
  SwAim aim;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  sw_level_unref (job->subject.level);
  g_clear_pointer (&job->subject.pack, sw_pack_unref);
  g_clear_pointer (&job->solution, sw_solution_free);
  g_free (job);
}

static void
run (Job job, GTaskThreadFunc work, GCancellable *cancellable, GAsyncReadyCallback callback,
     gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  sw_level_ref (job.subject.level);
  if (job.subject.pack != NULL)
    sw_pack_ref (job.subject.pack);

  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
  g_task_run_in_thread (task, work);
}

void
sw_ruling_free (SwRuling *ruling)
{
  sw_solution_free (ruling->solution);
  g_ptr_array_unref (ruling->findings);
  g_clear_pointer (&ruling->rating, sw_rating_free);
  g_free (ruling);
}

static void
solve_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  const SwSolverLimits limits = sw_solver_limits_for_job (cancellable, PATIENCE_SECONDS);
  SwRuling *ruling = g_new0 (SwRuling, 1);

  ruling->solution = sw_solve_level (job->subject.level, &limits);
  ruling->findings = sw_check_quick (job->subject.level, ruling->solution);
  g_task_return_pointer (task, ruling, (GDestroyNotify) sw_ruling_free);
}

void
sw_ruling_solve_async (const SwCase *subject, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer data)
{
  run ((Job){ *subject }, solve_in_thread, cancellable, callback, data);
}

/* Spares most levels of a large pack their eight fingerprints. */
static bool
may_be_alike (const SwLevel *a, const SwLevel *b)
{
  return sw_grid_size (&a->grid) == sw_grid_size (&b->grid) && a->n_apples == b->n_apples
         && a->length == b->length;
}

static void
check_duplicate (const SwCase *subject, GCancellable *cancellable, GPtrArray *findings)
{
  const SwFingerprint board = sw_level_canonical_fingerprint (subject->level);

  for (int i = 0; i < sw_pack_get_size (subject->pack); i++)
    {
      const SwLevel *other = sw_pack_get_level (subject->pack, i);

      if (g_cancellable_is_cancelled (cancellable))
        return;
      if (i == subject->own_index || !may_be_alike (subject->level, other))
        continue;

      const SwFingerprint other_board = sw_level_canonical_fingerprint (other);

      if (g_str_equal (board.text, other_board.text))
        {
          g_ptr_array_add (findings, sw_check_describe_duplicate (other, i + 1));
          return;
        }
    }
}

static void
study_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  const SwLevel *level = job->subject.level;
  const SwSolverLimits limits = sw_solver_limits_for_job (cancellable, PATIENCE_SECONDS);
  SwRuling *ruling = g_new0 (SwRuling, 1);

  ruling->solution = g_steal_pointer (&job->solution);
  ruling->findings = sw_check_full (level, ruling->solution, &limits);
  ruling->rating = sw_rating_new (level, sw_solution_to_par (ruling->solution), &limits);
  if (job->subject.pack != NULL)
    check_duplicate (&job->subject, cancellable, ruling->findings);

  g_task_return_pointer (task, ruling, (GDestroyNotify) sw_ruling_free);
}

void
sw_ruling_study_async (const SwCase *subject, const SwSolution *solution, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer data)
{
  SwSolution *copy = g_memdup2 (solution, sizeof *solution);

  copy->moves = g_strdup (solution->moves);
  run ((Job){ *subject, copy }, study_in_thread, cancellable, callback, data);
}

static void
suggest_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  const SwSolverLimits limits = sw_solver_limits_for_job (cancellable, PATIENCE_SECONDS);

  g_task_return_pointer (task, sw_suggestions_new (job->subject.level, job->aim, &limits),
                         (GDestroyNotify) sw_suggestions_free);
}

void
sw_suggestions_find_async (const SwCase *subject, SwAim aim, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data)
{
  run ((Job){ *subject, .aim = aim }, suggest_in_thread, cancellable, callback, data);
}
