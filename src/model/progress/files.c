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

SwRecord *
sw_record_files_load (SwStore *store, const SwFingerprint *board, bool with_attempts, bool *mended)
{
  SwRecord *record = load_from (store, RECORDS, board);

  *mended = false;
  if (record != NULL && !with_attempts)
    return record;

  g_autoptr (SwRecord) replays = load_from (store, REPLAYS, board);

  if (record == NULL)
    {
      *mended = replays != NULL;
      return g_steal_pointer (&replays);
    }

  if (replays != NULL)
    sw_record_merge (record, replays);
  else
    *mended = record->shortest != NULL;
  return record;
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
