#include "model/progress/transfer.h"

#include "formats/input.h"
#include "formats/progress/export-json.h"
#include "formats/stored-pack.h"
#include "formats/write.h"
#include "model/progress/parts.h"

#include <string.h>

/* A file, and a level, a pack or progress. */
typedef struct
{
  GFile *file;
  const SwLevel *level;
  const SwPack *pack;

  GPtrArray *records;
  SwStore *store; /* for an export of progress */
  SwParts *parts; /* for an import */
} Transfer;

static void
transfer_free (gpointer data)
{
  Transfer *transfer = data;

  g_object_unref (transfer->file);
  g_clear_pointer (&transfer->records, g_ptr_array_unref);
  g_clear_pointer (&transfer->pack, sw_pack_unref);
  g_clear_pointer (&transfer->level, sw_level_unref);
  g_clear_object (&transfer->store);
  g_clear_pointer (&transfer->parts, sw_parts_free);
  g_free (transfer);
}

static GTask *
new_task (SwProgress *progress, GFile *file, GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = g_task_new (progress, NULL, callback, data);
  Transfer *transfer = g_new0 (Transfer, 1);

  transfer->file = g_object_ref (file);
  g_task_set_task_data (task, transfer, transfer_free);
  return task;
}

static Transfer *
get_transfer (GTask *task)
{
  return g_task_get_task_data (task);
}

static int
compare_boards (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(const SwRecord *const *) a)->board.text,
                 (*(const SwRecord *const *) b)->board.text);
}

static char *
dup_text (const Transfer *transfer, guint *count)
{
  if (transfer->level != NULL)
    {
      *count = 1;
      return sw_write_level (transfer->level, SW_FORM_MAP);
    }
  if (transfer->pack != NULL)
    {
      *count = transfer->pack->levels->len;
      return sw_write_pack_to_fit (transfer->pack);
    }

  g_autoptr (JsonObject) root = sw_export_new_root ();

  *count = transfer->records->len;
  g_ptr_array_sort (transfer->records, compare_boards);
  sw_parts_write_json (transfer->store, root);
  return sw_export_write (root, transfer->records);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Transfer *transfer = data;
  guint count;
  g_autofree char *text = dup_text (transfer, &count);
  GError *error = NULL;

  if (g_file_replace_contents (transfer->file, text, strlen (text), NULL, FALSE, G_FILE_CREATE_NONE,
                               NULL, NULL, &error))
    g_task_return_int (task, count);
  else
    g_task_return_error (task, error);
}

void
sw_level_export_async (const SwLevel *level, GFile *file, GAsyncReadyCallback callback,
                       gpointer data)
{
  g_autoptr (GTask) task = new_task (NULL, file, callback, data);

  get_transfer (task)->level = sw_level_ref (level);
  g_task_run_in_thread (task, write_in_thread);
}

void
sw_pack_export_async (const SwPack *pack, GFile *file, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = new_task (NULL, file, callback, data);

  get_transfer (task)->pack = sw_pack_ref (pack);
  g_task_run_in_thread (task, write_in_thread);
}

static void
on_all_loaded (GObject *progress, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;

  sw_progress_load_finish (SW_PROGRESS (progress), result);
  get_transfer (task)->records = sw_progress_dup_loaded (SW_PROGRESS (progress));
  g_task_run_in_thread (task, write_in_thread);
}

void
sw_progress_export_async (SwProgress *progress, GFile *file, GAsyncReadyCallback callback,
                          gpointer data)
{
  GTask *task = new_task (progress, file, callback, data);

  get_transfer (task)->store =
      g_object_ref (sw_services_get (sw_service_get_services (progress), SW_TYPE_STORE));
  sw_progress_load_async (progress, NULL, true, NULL, on_all_loaded, task);
}

static void
read_in_thread (GTask *reading, gpointer source, gpointer data, GCancellable *cancellable)
{
  Transfer *transfer = data;
  GError *error = NULL;
  g_autoptr (GBytes) bytes =
      sw_input_read_file (transfer->file, SW_MAX_PROGRESS_BYTES, NULL, &error);
  g_autoptr (SwJson) json = bytes != NULL ? sw_export_open (bytes, &error) : NULL;

  if (json != NULL)
    transfer->parts = sw_parts_read_json (sw_json_root (json), &error);
  if (transfer->parts != NULL)
    transfer->records = sw_export_read_records (json, &error);

  if (transfer->records != NULL)
    g_task_return_boolean (reading, TRUE);
  else
    g_task_return_error (reading, error);
}

static void
on_own_loaded (GObject *progress, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  SwServices *services = sw_service_get_services (progress);

  /* The main loop takes its last turns after the services have gone. */
  if (services == NULL)
    {
      g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_CANCELLED, "The game has quit");
      return;
    }

  sw_progress_load_finish (SW_PROGRESS (progress), result);
  sw_progress_merge (SW_PROGRESS (progress), get_transfer (task)->records);
  sw_parts_merge (get_transfer (task)->parts, services);
  g_signal_emit_by_name (progress, "imported");
  g_task_return_int (task, get_transfer (task)->records->len);
}

static void
on_read (GObject *progress, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GArray) boards = g_array_new (FALSE, FALSE, sizeof (SwFingerprint));
  const GPtrArray *records = get_transfer (task)->records;
  GError *error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    {
      g_task_return_error (task, error);
      return;
    }

  for (guint i = 0; i < records->len; i++)
    g_array_append_vals (boards, &((const SwRecord *) g_ptr_array_index (records, i))->board, 1);

  sw_progress_load_async (SW_PROGRESS (progress), boards, true, NULL, on_own_loaded,
                          g_steal_pointer (&task));
}

void
sw_progress_import_async (SwProgress *progress, GFile *file, GAsyncReadyCallback callback,
                          gpointer data)
{
  GTask *task = new_task (progress, file, callback, data);
  g_autoptr (GTask) reading = g_task_new (progress, NULL, on_read, task);

  g_task_set_task_data (reading, get_transfer (task), NULL);
  g_task_run_in_thread (reading, read_in_thread);
}

int
sw_transfer_finish (GAsyncResult *result, GError **error)
{
  const int count = (int) g_task_propagate_int (G_TASK (result), error);

  if (count < 0)
    {
      g_autofree char *base = g_file_get_basename (get_transfer (G_TASK (result))->file);
      g_autofree char *name = sw_text_dup_printable (base != NULL ? base : "");

      sw_format_error_prefix (error, name);
    }

  return count;
}
