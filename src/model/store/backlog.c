#include "model/store/backlog.h"

/* Long enough to write a burst of moves once, and short enough to leave most of the promised second
 * to a slow disk. */
#define GATHER_TIME (200 * G_TIME_SPAN_MILLISECOND)
#define RETRY_TIME G_TIME_SPAN_SECOND

typedef struct
{
  char *name;
  SwStoreWriter writer;
  gpointer data;
  GDestroyNotify free_data;

  GQueue *queue; /* the one that `link` is in: none while it is applied, or once it is refused */
  GList link;
} Change;

struct SwBacklog
{
  SwBacklogHandlers handlers;
  gpointer data;
  GThread *thread;

  GMutex lock;
  GCond cond;
  GHashTable *changes; /* holds a reference to the latest Change for each name */
  GQueue fresh;        /* the latest first, so that a move overtakes a long import */
  GQueue failed;
  gint64 write_time; /* when to start on `fresh` */
  gint64 retry_time; /* when `failed` is due again */
  bool busy;
  bool flushing; /* nothing is tried twice, or slow failures could keep a flush waiting for ever */
  bool closing;
};

static void
clear_change (gpointer data)
{
  Change *change = data;

  g_free (change->name);
  if (change->free_data != NULL)
    change->free_data (change->data);
}

static void
change_unref (Change *change)
{
  g_atomic_rc_box_release_full (change, clear_change);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Change, change_unref)

static char *
dup_text (const Change *change)
{
  return change->writer != NULL ? change->writer (change->data) : NULL;
}

static void
move_to (Change *change, GQueue *queue)
{
  if (change->queue != NULL)
    g_queue_unlink (change->queue, &change->link);

  change->queue = queue;
  if (queue != NULL)
    g_queue_push_head_link (queue, &change->link);
}

/* Lets go of the lock meanwhile. */
static void
apply (SwBacklog *self, Change *next)
{
  g_autoptr (Change) change = g_atomic_rc_box_acquire (next);

  move_to (change, NULL);
  self->busy = true;
  g_mutex_unlock (&self->lock);

  g_autofree char *text = dup_text (change);
  const SwApplyResult result = self->handlers.apply (change->name, text, self->data);

  g_mutex_lock (&self->lock);
  self->busy = false;
  if (g_hash_table_lookup (self->changes, change->name) != change)
    return;

  if (result == SW_APPLIED)
    g_hash_table_remove (self->changes, change->name);
  else if (result == SW_APPLY_FAILED)
    {
      if (self->failed.length == 0)
        self->retry_time = g_get_monotonic_time () + RETRY_TIME;
      move_to (change, &self->failed);
    }

  if (self->fresh.length == 0 && self->failed.length == 0)
    self->handlers.emptied (self->data);
}

static void
retry_now (SwBacklog *self)
{
  while (self->failed.length > 0)
    move_to (g_queue_peek_head (&self->failed), &self->fresh);
  self->write_time = 0;
}

static gpointer
run (gpointer data)
{
  SwBacklog *self = data;

  g_mutex_lock (&self->lock);
  while (!self->closing)
    {
      const gint64 now = g_get_monotonic_time ();
      const bool retries = self->failed.length > 0 && !self->flushing;

      if (self->fresh.length > 0 && now >= self->write_time)
        apply (self, g_queue_peek_head (&self->fresh));
      else if (self->fresh.length > 0)
        g_cond_wait_until (&self->cond, &self->lock, self->write_time);
      else if (retries && now >= self->retry_time)
        retry_now (self);
      else
        {
          g_cond_broadcast (&self->cond);
          if (retries)
            g_cond_wait_until (&self->cond, &self->lock, self->retry_time);
          else
            g_cond_wait (&self->cond, &self->lock);
        }
    }
  g_mutex_unlock (&self->lock);

  return NULL;
}

SwBacklog *
sw_backlog_new (const SwBacklogHandlers *handlers, gpointer data)
{
  SwBacklog *self = g_new0 (SwBacklog, 1);

  self->handlers = *handlers;
  self->data = data;
  self->changes =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) change_unref);
  g_mutex_init (&self->lock);
  g_cond_init (&self->cond);
  self->thread = g_thread_new ("store", run, self);
  return self;
}

void
sw_backlog_free (SwBacklog *self)
{
  g_mutex_lock (&self->lock);
  self->closing = true;
  g_cond_broadcast (&self->cond);
  g_mutex_unlock (&self->lock);
  g_thread_join (self->thread);

  g_hash_table_unref (self->changes);
  g_mutex_clear (&self->lock);
  g_cond_clear (&self->cond);
  g_free (self);
}

void
sw_backlog_add (SwBacklog *self, const char *name, SwStoreWriter writer, gpointer data,
                GDestroyNotify free_data)
{
  Change *change = g_atomic_rc_box_new (Change);

  *change = (Change){ g_strdup (name), writer, data, free_data, .link.data = change };

  g_mutex_lock (&self->lock);
  if (self->fresh.length == 0)
    {
      self->write_time = g_get_monotonic_time () + GATHER_TIME;
      g_cond_broadcast (&self->cond);
    }

  Change *earlier = g_hash_table_lookup (self->changes, name);

  if (earlier != NULL)
    move_to (earlier, NULL);
  move_to (change, &self->fresh);
  g_hash_table_replace (self->changes, change->name, change);
  g_mutex_unlock (&self->lock);
}

bool
sw_backlog_find (SwBacklog *self, const char *name, char **text)
{
  g_mutex_lock (&self->lock);

  Change *found = g_hash_table_lookup (self->changes, name);
  g_autoptr (Change) change = found != NULL ? g_atomic_rc_box_acquire (found) : NULL;

  g_mutex_unlock (&self->lock);

  if (change != NULL && text != NULL)
    *text = dup_text (change);
  return change != NULL;
}

void
sw_backlog_list (SwBacklog *self, const char *prefix, GHashTable *added, GHashTable *removed)
{
  GHashTableIter iter;
  gpointer value;

  g_mutex_lock (&self->lock);
  g_hash_table_iter_init (&iter, self->changes);
  while (g_hash_table_iter_next (&iter, NULL, &value))
    {
      const Change *change = value;

      if (g_str_has_prefix (change->name, prefix))
        g_hash_table_add (change->writer != NULL ? added : removed, g_strdup (change->name));
    }
  g_mutex_unlock (&self->lock);
}

bool
sw_backlog_flush (SwBacklog *self)
{
  g_mutex_lock (&self->lock);
  retry_now (self);

  self->flushing = true;
  g_cond_broadcast (&self->cond);
  while (self->fresh.length > 0 || self->busy)
    g_cond_wait (&self->cond, &self->lock);
  self->flushing = false;
  g_cond_broadcast (&self->cond);

  const bool saved = self->failed.length == 0;

  g_mutex_unlock (&self->lock);
  return saved;
}
