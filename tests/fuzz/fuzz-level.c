/* One level as JSON, and the JSON layer beneath it. */
#include "formats/json-write.h"
#include "formats/level-json.h"
#include "fuzz/fuzz.h"

#include <string.h>

/* Whatever passes the guard, json-glib must take, and it must survive being written. */
static void
check_json (SwJson *json)
{
  if (!sw_json_is_present (sw_json_root (json)))
    return;

  g_autoptr (GError) error = NULL;
  g_autofree char *text = sw_json_write (sw_json_root (json).node);
  g_autoptr (SwJson) again = sw_json_new (text, -1, &error);

  g_assert_true (again != NULL || g_error_matches (error, SW_FORMAT_ERROR, SW_FORMAT_ERROR_LIMIT));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SwJson) json = sw_json_new ((const char *) data, (gssize) size, &error);
  g_autoptr (SwLevel) level =
      json != NULL ? sw_level_read_json (sw_json_root (json), SW_READ_STRICT, &error) : NULL;

  if (json != NULL)
    check_json (json);

  if (level != NULL)
    sw_fuzz_check_level (level);
  else
    {
      sw_fuzz_check_error (error);
      /* json-glib's own errors have no line, and mean that the guard let something through. */
      g_assert_true (sw_format_error_get_line (error) > 0 || strstr (error->message, "empty"));
    }

  return 0;
}
