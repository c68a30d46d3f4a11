#include "model/pars.h"

#include "model/solver-jobs.h"

#include <string.h>

/* A level that takes longer would hold up all the others on screen. */
#define SOLVE_SECONDS 0.5
#define SOLVE_BYTES ((gsize) 32 << 20)

typedef struct
{
  const SwLevel *level;
  char *key;
  SwFactsFound callback;
  gpointer owner;
} Request;

struct _SwPars
{
  SwService parent_instance;

  GHashTable *facts; /* by key */
  GQueue requests;
  GCancellable *search; /* NULL unless one is running */
  char *search_key;
};

G_DEFINE_FINAL_TYPE (SwPars, sw_pars, SW_TYPE_SERVICE)

static void start_search (SwPars *self);

static void
request_free (Request *request)
{
  sw_level_unref (request->level);
  g_free (request->key);
  g_free (request);
}

static void
sw_pars_dispose (GObject *object)
{
  SwPars *self = SW_PARS (object);

  g_queue_clear_full (&self->requests, (GDestroyNotify) request_free);
  g_cancellable_cancel (self->search);

  G_OBJECT_CLASS (sw_pars_parent_class)->dispose (object);
}

static void
sw_pars_finalize (GObject *object)
{
  g_hash_table_unref (SW_PARS (object)->facts);

  G_OBJECT_CLASS (sw_pars_parent_class)->finalize (object);
}

static void
sw_pars_class_init (SwParsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sw_pars_dispose;
  G_OBJECT_CLASS (klass)->finalize = sw_pars_finalize;
}

static void
sw_pars_init (SwPars *self)
{
  self->facts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

static void
search_in_thread (GTask *task, gpointer source, gpointer level, GCancellable *cancellable)
{
  SwSolverLimits limits = sw_solver_limits_for_job (cancellable, SOLVE_SECONDS);
  SwLevelFacts *facts = g_new (SwLevelFacts, 1);

  limits.max_bytes = SOLVE_BYTES;

  g_autoptr (SwSolution) solution = sw_solve_level (level, &limits);

  facts->par = sw_solution_to_par (solution);
  facts->difficulty = sw_difficulty_measure (level, facts->par, &limits);
  g_task_return_pointer (task, facts, g_free);
}

static int
compare_key (gconstpointer request, gconstpointer key)
{
  return strcmp (((const Request *) request)->key, key);
}

static void
on_searched (GObject *source, GAsyncResult *result, gpointer data)
{
  SwPars *self = SW_PARS (source);
  SwLevelFacts *facts = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autofree char *key = g_steal_pointer (&self->search_key);
  GList *link;

  g_clear_object (&self->search);
  if (facts != NULL)
    g_hash_table_insert (self->facts, g_strdup (key), facts);

  /* Looked for afresh each time, since a callback may add or cancel requests. */
  while (facts != NULL && (link = g_queue_find_custom (&self->requests, key, compare_key)) != NULL)
    {
      Request *request = link->data;

      g_queue_delete_link (&self->requests, link);
      request->callback (request->owner, request->level, facts);
      request_free (request);
    }

  start_search (self);
}

static void
start_search (SwPars *self)
{
  const Request *next = g_queue_peek_head (&self->requests);

  if (next == NULL || self->search != NULL)
    return;

  self->search = g_cancellable_new ();
  self->search_key = g_strdup (next->key);

  g_autoptr (GTask) task = g_task_new (self, self->search, on_searched, NULL);

  g_task_set_task_data (task, (gpointer) sw_level_ref (next->level),
                        (GDestroyNotify) sw_level_unref);
  g_task_run_in_thread (task, search_in_thread);
}

void
sw_pars_request (SwPars *self, const SwLevel *level, SwFactsFound callback, gpointer owner)
{
  /* Difficulty depends on the limit, which the fingerprint leaves out. */
  const SwFingerprint board = sw_level_fingerprint (level);
  g_autofree char *key = g_strdup_printf ("%s/%d", board.text, level->max_steps);
  const SwLevelFacts *facts = g_hash_table_lookup (self->facts, key);

  if (facts != NULL)
    callback (owner, level, facts);
  else if (sw_service_get_services (self) != NULL)
    {
      const Request request = { sw_level_ref (level), g_steal_pointer (&key), callback, owner };

      g_queue_push_tail (&self->requests, g_memdup2 (&request, sizeof request));
      start_search (self);
    }
}

void
sw_pars_cancel (SwPars *self, gpointer owner)
{
  for (GList *link = self->requests.head, *next; link != NULL; link = next)
    {
      next = link->next;
      if (((const Request *) link->data)->owner == owner)
        {
          request_free (link->data);
          g_queue_delete_link (&self->requests, link);
        }
    }

  if (self->search != NULL
      && g_queue_find_custom (&self->requests, self->search_key, compare_key) == NULL)
    g_cancellable_cancel (self->search);
}
