#include "formats/progress/export-json.h"

#include "formats/json-write.h"
#include "formats/progress/record-json.h"

#include <glib/gi18n.h>

#define KIND "progress"
#define LIST_KEY "records"

static JsonNode *
make_record (int index, gconstpointer data)
{
  const GPtrArray *records = data;

  return sw_record_to_json (g_ptr_array_index (records, index), SW_RECORD_WHOLE);
}

JsonObject *
sw_export_new_root (void)
{
  JsonObject *root = json_object_new ();

  json_object_set_int_member (root, "format", SW_FORMAT_VERSION);
  json_object_set_string_member (root, "kind", KIND);
  return root;
}

char *
sw_export_write (JsonObject *root, const GPtrArray *records)
{
  return sw_json_write_with_list (root, LIST_KEY, (int) records->len, make_record, records);
}

static SwJson *
open_progress (GBytes *bytes, GError **error)
{
  const gssize length = (gssize) g_bytes_get_size (bytes);
  SwText text;
  int fault_item;

  if (!sw_text_open (&text, length > 0 ? g_bytes_get_data (bytes, NULL) : "", length, error)
      || !sw_text_require (text, error))
    return NULL;

  return sw_json_new_split (text, LIST_KEY, SW_MAX_PROGRESS_RECORDS, &fault_item, error);
}

static bool
has_kind (SwJson *json)
{
  const char *kind = "";

  sw_json_read_string (sw_json_member (sw_json_root (json), "kind"), &kind, NULL);
  return sw_text_is_word (kind, KIND);
}

bool
sw_is_progress (GBytes *bytes)
{
  g_autoptr (SwJson) json = open_progress (bytes, NULL);

  return json != NULL && has_kind (json);
}

static bool
check_progress (SwJson *json, GError **error)
{
  int length;

  if (sw_json_count_items (json) > SW_MAX_PROGRESS_RECORDS)
    return sw_format_fail (error, SW_FORMAT_ERROR_LIMIT,
                           _ ("The file has too many records. The limit is %d."),
                           SW_MAX_PROGRESS_RECORDS);
  if (!has_kind (json))
    return sw_format_fail (error, SW_FORMAT_ERROR_INVALID,
                           _ ("This is not a file of exported progress."));

  return sw_json_check_format (sw_json_root (json), error)
         && sw_json_read_list (sw_json_member (sw_json_root (json), LIST_KEY), 0, &length, error);
}

SwJson *
sw_export_open (GBytes *bytes, GError **error)
{
  g_autoptr (SwJson) json = open_progress (bytes, error);

  return json != NULL && check_progress (json, error) ? g_steal_pointer (&json) : NULL;
}

GPtrArray *
sw_export_read_records (SwJson *json, GError **error)
{
  g_autoptr (GPtrArray) records = g_ptr_array_new_with_free_func ((GDestroyNotify) sw_record_unref);

  for (int i = 0; i < sw_json_count_items (json); i++)
    {
      g_autoptr (SwJson) item = sw_json_open_item (json, i, error);
      SwRecord *record = item != NULL ? sw_record_read_json (sw_json_root (item), error) : NULL;

      if (record == NULL)
        return NULL;
      g_ptr_array_add (records, record);
    }

  return g_steal_pointer (&records);
}
