#include "model/generated/generation.h"

#define REPORT_INTERVAL_MS 50
#define PROGRESS_SCALE 1000

typedef struct
{
  SwGeneratorRequest request;
  char *title;
  GCancellable *cancellable; /* the task's */
  int progress;              /* atomic */
} Job;

struct _SwGeneration
{
  GObject parent_instance;

  GTask *task; /* while it runs */
  guint report_source;
  const SwLevel *level;
  GError *error;
};

G_DEFINE_FINAL_TYPE (SwGeneration, sw_generation, G_TYPE_OBJECT)

static guint changed_signal;

static void
reset (SwGeneration *self)
{
  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));

  g_clear_object (&self->task);
  g_clear_handle_id (&self->report_source, g_source_remove);
  g_clear_pointer (&self->level, sw_level_unref);
  g_clear_error (&self->error);
}

static void
sw_generation_dispose (GObject *object)
{
  reset (SW_GENERATION (object));

  G_OBJECT_CLASS (sw_generation_parent_class)->dispose (object);
}

static void
sw_generation_class_init (SwGenerationClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_generation_dispose;

  changed_signal = g_signal_new ("changed", SW_TYPE_GENERATION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
sw_generation_init (SwGeneration *self)
{
}

SwGeneration *
sw_generation_new (void)
{
  return g_object_new (SW_TYPE_GENERATION, NULL);
}

static void
job_free (gpointer data)
{
  g_free (((Job *) data)->title);
  g_free (data);
}

static bool
should_stop (gpointer data)
{
  return g_cancellable_is_cancelled (((Job *) data)->cancellable);
}

static void
note_progress (double fraction, gpointer data)
{
  g_atomic_int_set (&((Job *) data)->progress, (int) (fraction * PROGRESS_SCALE));
}

static void
generate_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  SwLevel *level = sw_generate_level (
      &job->request, &(SwGeneratorWatch){ should_stop, note_progress, job }, &error);

  if (level == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  level->title = g_steal_pointer (&job->title);
  g_task_return_pointer (task, level, (GDestroyNotify) sw_level_unref);
}

static void
on_generated (GObject *source, GAsyncResult *result, gpointer data)
{
  SwGeneration *self = data;
  g_autoptr (GError) error = NULL;
  const SwLevel *level = g_task_propagate_pointer (G_TASK (result), &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  reset (self);
  self->level = level;
  self->error = g_steal_pointer (&error);
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
report (gpointer self)
{
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

void
sw_generation_start (SwGeneration *self, const SwGeneratorRequest *request, const char *title)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const Job job = { *request, g_strdup (title), cancellable };

  reset (self);
  self->task = g_task_new (NULL, cancellable, on_generated, self);
  g_task_set_task_data (self->task, g_memdup2 (&job, sizeof job), job_free);
  g_task_run_in_thread (self->task, generate_in_thread);
  self->report_source = g_timeout_add (REPORT_INTERVAL_MS, report, self);
  g_signal_emit (self, changed_signal, 0);
}

void
sw_generation_adopt (SwGeneration *self, const SwLevel *level)
{
  sw_level_ref (level);
  reset (self);
  self->level = level;
  g_signal_emit (self, changed_signal, 0);
}

void
sw_generation_cancel (SwGeneration *self)
{
  if (self->task == NULL)
    return;

  reset (self);
  g_signal_emit (self, changed_signal, 0);
}

bool
sw_generation_is_running (SwGeneration *self)
{
  return self->task != NULL;
}

double
sw_generation_get_progress (SwGeneration *self)
{
  if (self->task == NULL)
    return 0;

  Job *job = g_task_get_task_data (self->task);

  return (double) g_atomic_int_get (&job->progress) / PROGRESS_SCALE;
}

const SwLevel *
sw_generation_get_level (SwGeneration *self)
{
  return self->level;
}

const GError *
sw_generation_get_error (SwGeneration *self)
{
  return self->error;
}
