#include "model/progress/files.h"

#include "formats/json-write.h"

#include <glib/gi18n.h>
#include <string.h>

#define RECORDS "records"
#define REPLAYS "replays"
#define SUFFIX ".json"

typedef struct
{
  const SwFingerprint *board;
  SwRecord *record;
} Loading;

static char *
dup_name (const char *folder, const SwFingerprint *board)
{
  return g_strconcat (folder, "/", board->text, SUFFIX, NULL);
}

static bool
read_record (SwJsonValue root, gpointer data, GError **error)
{
  Loading *loading = data;
  g_autoptr (SwRecord) record = sw_record_read_json (root, error);

  if (record == NULL)
    return false;
  if (strcmp (record->board.text, loading->board->text) != 0)
    return sw_json_fail (root, error, _ ("This is the record of another board."));

  loading->record = g_steal_pointer (&record);
  return true;
}

static SwRecord *
load_from (SwStore *store, const char *folder, const SwFingerprint *board)
{
  g_autofree char *name = dup_name (folder, board);
  Loading loading = { board, NULL };

  sw_store_load (store, name, read_record, &loading);
  return loading.record;
}

void
sw_record_reading_clear (SwRecordReading *reading)
{
  g_clear_pointer (&reading->record, sw_record_unref);
}

SwRecordReading
sw_record_files_load (SwStore *store, const SwFingerprint *board, bool whole)
{
  SwRecord *record = load_from (store, RECORDS, board);

  if (record != NULL && !whole)
    return (SwRecordReading){ *board, record };

  SwRecord *replays = load_from (store, REPLAYS, board);

  if (record == NULL)
    return (SwRecordReading){ *board, replays, whole, .mended = replays != NULL };
  if (replays == NULL)
    return (SwRecordReading){ *board, record, whole, .mended = record->shortest != NULL };

  sw_record_merge (record, replays);
  sw_record_unref (replays);
  return (SwRecordReading){ *board, record, whole };
}

typedef struct
{
  SwStore *store;
  GArray *boards;
  bool whole;
  GArray *readings;
} Batch;

static void
batch_free (gpointer data)
{
  Batch *batch = data;

  g_object_unref (batch->store);
  g_clear_pointer (&batch->boards, g_array_unref);
  g_array_unref (batch->readings);
  g_free (batch);
}

static void
load_batch (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Batch *batch = data;

  if (batch->boards == NULL)
    batch->boards = sw_record_files_list (batch->store);

  for (guint i = 0; i < batch->boards->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const SwRecordReading reading = sw_record_files_load (
          batch->store, &g_array_index (batch->boards, SwFingerprint, i), batch->whole);

      g_array_append_val (batch->readings, reading);
    }

  g_task_return_boolean (task, TRUE);
}

void
sw_record_files_load_in_thread (SwStore *store, GArray *boards, bool whole, GTask *task)
{
  const Batch batch = { g_object_ref (store), boards, whole,
                        g_array_new (FALSE, FALSE, sizeof (SwRecordReading)) };

  g_array_set_clear_func (batch.readings, (GDestroyNotify) sw_record_reading_clear);
  g_task_set_task_data (task, g_memdup2 (&batch, sizeof batch), batch_free);
  g_task_run_in_thread (task, load_batch);
}

const GArray *
sw_record_files_get_readings (GTask *task)
{
  return ((const Batch *) g_task_get_task_data (task))->readings;
}

static char *
write_record (gconstpointer record)
{
  g_autoptr (JsonNode) root = sw_record_to_json (record, SW_RECORD_UNFINISHED);

  return sw_json_write (root);
}

static char *
write_replays (gconstpointer record)
{
  g_autoptr (JsonNode) root = sw_record_to_json (record, SW_RECORD_ATTEMPTS);

  return sw_json_write (root);
}

static void
save_in (SwStore *store, const char *folder, SwStoreWriter writer, const SwRecord *record)
{
  g_autofree char *name = dup_name (folder, &record->board);

  sw_store_save_with (store, name, writer, (gpointer) sw_record_ref (record),
                      (GDestroyNotify) sw_record_unref);
}

void
sw_record_files_save (SwStore *store, const SwRecord *record, SwRecordParts parts)
{
  if (parts & SW_RECORD_ATTEMPTS)
    save_in (store, REPLAYS, write_replays, record);
  save_in (store, RECORDS, write_record, record);
}

void
sw_record_files_remove (SwStore *store, const SwFingerprint *board)
{
  g_autofree char *record = dup_name (RECORDS, board);
  g_autofree char *replays = dup_name (REPLAYS, board);

  sw_store_remove (store, record);
  sw_store_remove (store, replays);
}

static void
list_folder (SwStore *store, const char *folder, GHashTable *seen, GArray *boards)
{
  g_auto (GStrv) names = sw_store_list (store, folder);

  for (int i = 0; names[i] != NULL; i++)
    {
      const char *base = names[i] + strlen (folder) + 1;
      const gsize digits = strspn (base, "0123456789abcdef");
      SwFingerprint board;

      g_strlcpy (board.text, base, sizeof board.text);
      if (digits == sizeof board.text - 1 && strcmp (base + digits, SUFFIX) == 0
          && g_hash_table_add (seen, g_strdup (board.text)))
        g_array_append_val (boards, board);
    }
}

GArray *
sw_record_files_list (SwStore *store)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GArray *boards = g_array_new (FALSE, FALSE, sizeof (SwFingerprint));

  list_folder (store, RECORDS, seen, boards);
  list_folder (store, REPLAYS, seen, boards);
  return boards;
}
