#include "model/hinter.h"

#include "model/solver-jobs.h"

#include <string.h>

#define HINT_SECONDS 5.0

struct _SwHinter
{
  GObject parent_instance;

  const SwLevel *level;
  GMutex lock;      /* a cancelled job may still be running when the next one starts */
  SwSolver *solver; /* made by the first job */

  GCancellable *search; /* NULL unless one is running */
  SwHint *hint;
};

G_DEFINE_FINAL_TYPE (SwHinter, sw_hinter, G_TYPE_OBJECT)

static guint found_signal;

static void
sw_hinter_finalize (GObject *object)
{
  SwHinter *self = SW_HINTER (object);

  sw_hinter_drop (self);
  g_clear_pointer (&self->solver, sw_solver_free);
  g_mutex_clear (&self->lock);
  sw_level_unref (self->level);

  G_OBJECT_CLASS (sw_hinter_parent_class)->finalize (object);
}

static void
sw_hinter_class_init (SwHinterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_hinter_finalize;

  found_signal = g_signal_new ("found", SW_TYPE_HINTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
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

static void
on_found (GObject *source, GAsyncResult *result, gpointer data)
{
  SwHinter *self = SW_HINTER (source);
  SwHint *hint = g_task_propagate_pointer (G_TASK (result), NULL);

  if (hint == NULL)
    return;

  sw_hinter_drop (self);
  self->hint = hint;
  g_signal_emit (self, found_signal, 0);
}

static void
stop_search (SwHinter *self)
{
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
}

void
sw_hinter_seek (SwHinter *self, const char *played, int limit, SwPar par)
{
  stop_search (self);
  self->search = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (self, self->search, on_found, NULL);
  const HintJob job = { g_strdup (played), limit, par };

  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), hint_job_free);
  g_task_run_in_thread (task, hint_in_thread);
}

bool
sw_hinter_is_seeking (SwHinter *self)
{
  return self->search != NULL;
}

const SwHint *
sw_hinter_get_hint (SwHinter *self)
{
  return self->hint;
}

void
sw_hinter_drop (SwHinter *self)
{
  stop_search (self);
  g_clear_pointer (&self->hint, g_free);
}

void
sw_hinter_follow (SwHinter *self, SwDirection move)
{
  SwHint *hint = self->hint;

  stop_search (self);
  if (hint != NULL && hint->kind == SW_HINT_MOVES && hint->moves[1] != '\0'
      && hint->moves[0] == sw_direction_to_letter (move))
    memmove (hint->moves, hint->moves + 1, sizeof hint->moves - 1);
  else
    sw_hinter_drop (self);
}
