#include "model/shelf/shelf.h"

#include "formats/document.h"
#include "formats/text.h"
#include "model/classic/records.h"
#include "model/puzzle-recording.h"

#include <glib/gi18n.h>

struct _SwShelf
{
  GObject parent_instance;

  SwProgress *progress;
  SwStore *store; /* NULL for one level's shelf, which holds no Classic */
  SwAttemptList *attempts;
  GListStore *items; /* one for each of `attempts`, and then the games of Classic */
  GPtrArray *removed;
  GCancellable *loader;
};

G_DEFINE_FINAL_TYPE (SwShelf, sw_shelf, G_TYPE_OBJECT)

static guint loaded_signal;

static void
sw_shelf_finalize (GObject *object)
{
  SwShelf *self = SW_SHELF (object);

  g_cancellable_cancel (self->loader);
  g_clear_object (&self->loader);
  g_clear_object (&self->store);
  g_ptr_array_unref (self->removed);
  g_object_unref (self->items);
  g_object_unref (self->attempts);
  g_object_unref (self->progress);

  G_OBJECT_CLASS (sw_shelf_parent_class)->finalize (object);
}

static void
sw_shelf_class_init (SwShelfClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sw_shelf_finalize;
  loaded_signal = g_signal_new ("loaded", SW_TYPE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
sw_shelf_init (SwShelf *self)
{
  self->items = g_list_store_new (SW_TYPE_SHELF_ITEM);
  self->removed = g_ptr_array_new_with_free_func (g_object_unref);
}

static void
on_attempts_changed (SwShelf *self, guint position, guint removed, guint added)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_full (added, g_object_unref);

  for (guint i = 0; i < added; i++)
    {
      g_autoptr (SwKeptAttempt) attempt =
          g_list_model_get_item (G_LIST_MODEL (self->attempts), position + i);

      g_ptr_array_add (items, sw_shelf_item_new_for_attempt (attempt));
    }

  g_list_store_splice (self->items, position, removed, items->pdata, added);
}

static void
emit_loaded (SwShelf *self)
{
  g_signal_emit (self, loaded_signal, 0);
}

SwShelf *
sw_shelf_new (SwServices *services, const SwLevel *level)
{
  SwShelf *self = g_object_new (SW_TYPE_SHELF, NULL);

  self->progress = g_object_ref (sw_services_get (services, SW_TYPE_PROGRESS));
  if (level == NULL)
    self->store = g_object_ref (sw_services_get (services, SW_TYPE_STORE));

  self->attempts = sw_attempt_list_new (self->progress, level);
  on_attempts_changed (self, 0, 0, g_list_model_get_n_items (G_LIST_MODEL (self->attempts)));
  g_signal_connect_object (self->attempts, "items-changed", G_CALLBACK (on_attempts_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->attempts, "notify::loading", G_CALLBACK (emit_loaded), self,
                           G_CONNECT_SWAPPED);
  return self;
}

GListModel *
sw_shelf_get_items (SwShelf *self)
{
  return G_LIST_MODEL (self->items);
}

bool
sw_shelf_is_loading (SwShelf *self)
{
  return self->loader != NULL || sw_attempt_list_is_loading (self->attempts);
}

static void
load_classic_in_thread (GTask *task, gpointer store, gpointer data, GCancellable *cancellable)
{
  g_task_return_pointer (task, sw_classic_records_load_all (store),
                         (GDestroyNotify) g_ptr_array_unref);
}

static void
on_classic_loaded (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GPtrArray) recordings = g_task_propagate_pointer (G_TASK (result), NULL);

  if (recordings == NULL)
    return;

  SwShelf *self = data;
  const guint first = g_list_model_get_n_items (G_LIST_MODEL (self->attempts));
  g_autoptr (GPtrArray) items = g_ptr_array_new_full (recordings->len, g_object_unref);

  for (guint i = 0; i < recordings->len; i++)
    g_ptr_array_add (items, sw_shelf_item_new_for_classic (recordings->pdata[i]));

  g_clear_object (&self->loader);
  g_list_store_splice (self->items, first,
                       g_list_model_get_n_items (G_LIST_MODEL (self->items)) - first, items->pdata,
                       items->len);
  emit_loaded (self);
}

void
sw_shelf_refresh (SwShelf *self)
{
  if (self->store == NULL)
    return;

  g_cancellable_cancel (self->loader);
  g_clear_object (&self->loader);
  self->loader = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (self->store, self->loader, on_classic_loaded, self);

  g_task_run_in_thread (task, load_classic_in_thread);
}

void
sw_shelf_remove (SwShelf *self, SwShelfItem *item)
{
  guint position;

  g_ptr_array_add (self->removed, g_object_ref (item));
  if (sw_shelf_item_get_attempt (item) != NULL)
    {
      sw_progress_delete_attempt (self->progress, sw_shelf_item_get_attempt (item));
      return;
    }

  sw_classic_records_remove (self->store, sw_shelf_item_get_recording (item));
  if (g_list_store_find (self->items, item, &position))
    g_list_store_remove (self->items, position);

  /* A load that is under way may have read it already. */
  if (self->loader != NULL)
    sw_shelf_refresh (self);
}

bool
sw_shelf_restore (SwShelf *self)
{
  if (self->removed->len == 0)
    return false;

  g_autoptr (SwShelfItem) item = g_ptr_array_steal_index (self->removed, self->removed->len - 1);

  if (sw_shelf_item_get_attempt (item) != NULL)
    sw_progress_restore_attempt (self->progress, sw_shelf_item_get_attempt (item));
  else
    {
      sw_classic_records_add (self->store, sw_shelf_item_get_recording (item));
      sw_shelf_refresh (self);
    }

  return true;
}

bool
sw_shelf_keep (SwServices *services, SwRecording *recording)
{
  const SwReplay *puzzle = sw_recording_get_puzzle (recording);

  if (puzzle != NULL)
    return sw_progress_import_replay (sw_services_get (services, SW_TYPE_PROGRESS), puzzle);

  return sw_classic_records_add (sw_services_get (services, SW_TYPE_STORE), recording);
}

static SwRecording *
load_recording (GFile *file, GError **error)
{
  g_autoptr (SwDocument) document = sw_document_load (file, SW_READ_STRICT, NULL, error);

  if (document == NULL)
    return NULL;
  if (document->kind == SW_DOCUMENT_PUZZLE_REPLAY)
    return sw_puzzle_recording_new (document->replay);

  g_autofree char *path = g_file_get_basename (file);
  g_autofree char *name = sw_text_dup_printable (path);
  SwRecording *recording = NULL;

  if (document->kind == SW_DOCUMENT_CLASSIC_REPLAY)
    recording = sw_classic_recording_read (document->json, error);
  else
    sw_format_fail (error, SW_FORMAT_ERROR_INVALID, _ ("This holds levels, and is not a replay"));

  if (recording == NULL)
    sw_format_error_prefix (error, name);

  return recording;
}

static void
load_in_thread (GTask *task, gpointer source, gpointer file, GCancellable *cancellable)
{
  GError *error = NULL;
  SwRecording *recording = load_recording (file, &error);

  if (recording != NULL)
    g_task_return_pointer (task, recording, g_object_unref);
  else
    g_task_return_error (task, error);
}

void
sw_recording_load_async (GFile *file, gpointer source, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (source, NULL, callback, data);

  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_run_in_thread (task, load_in_thread);
}

SwRecording *
sw_recording_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
