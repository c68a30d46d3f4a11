/* Exported progress, whose records are read as those in the store are. What is accepted reads back
 * the same once it has been written. */
#include "formats/progress/export-json.h"
#include "fuzz/fuzz.h"

#include <string.h>

static GPtrArray *
read_records (GBytes *bytes, GError **error)
{
  g_autoptr (SwJson) json = sw_export_open (bytes, error);

  return json != NULL ? sw_export_read_records (json, error) : NULL;
}

static void
check_records (const GPtrArray *records)
{
  g_autoptr (JsonObject) root = sw_export_new_root ();
  g_autofree char *text = sw_export_write (root, records);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GPtrArray) again = read_records (bytes, NULL);

  g_assert_nonnull (again);
  g_assert_cmpuint (again->len, ==, records->len);
  for (guint i = 0; i < records->len; i++)
    {
      const SwRecord *before = g_ptr_array_index (records, i);
      const SwRecord *after = g_ptr_array_index (again, i);

      g_assert_cmpstr (after->board.text, ==, before->board.text);
      g_assert_cmpint (after->stars, ==, before->stars);
      g_assert_cmpint (sw_record_get_best_steps (after), ==, sw_record_get_best_steps (before));
      g_assert_true (sw_saved_attempts_equal (sw_record_get_unfinished (after),
                                              sw_record_get_unfinished (before)));
    }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GPtrArray) records = read_records (bytes, &error);

  if (records != NULL)
    check_records (records);
  else
    sw_fuzz_check_error (error);

  return 0;
}
