/* The typed readers of json.h. */
#include "formats/json.h"

#include "formats/json-write.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* From here on a double no longer tells neighbouring whole numbers apart. */
#define MAX_EXACT_DOUBLE 0x1p53
#define MAX_PLAIN_NUMBER_LENGTH 17

static bool
holds (SwJsonValue value, GType type)
{
  return JSON_NODE_HOLDS_VALUE (value.node) && json_node_get_value_type (value.node) == type;
}

static char *
dup_excerpt (SwJsonValue value)
{
  if (!JSON_NODE_HOLDS_VALUE (value.node))
    return g_strdup (JSON_NODE_HOLDS_ARRAY (value.node) ? "[…]" : "{…}");

  g_autofree char *text = sw_json_write_line (value.node);

  return sw_text_dup_excerpt (text);
}

static bool
refuse (SwJsonValue value, const char *expected, GError **error)
{
  g_autofree char *found = dup_excerpt (value);

  /* Translators: a sentence such as "A list is expected.", then what the file has instead. */
  return sw_json_fail (value, error, _ ("%s Found: %s"), expected, found);
}

bool
sw_json_require (SwJsonValue value, GError **error)
{
  return sw_json_is_present (value) || sw_json_fail (value, error, _ ("This value is missing."));
}

static int
find_word (const char *const *words, const char *text)
{
  for (int i = 0; words[i] != NULL; i++)
    if (sw_text_is_word (text, words[i]))
      return i;

  return -1;
}

typedef struct
{
  SwJson *json;
  const char *const *keys;
} KnownKeys;

static void
warn_if_unknown (JsonObject *object, const char *key, JsonNode *member, gpointer data)
{
  const KnownKeys *known = data;

  if (find_word (known->keys, key) < 0)
    sw_json_warn_unknown ((SwJsonValue){ .json = known->json, .node = member, .key = key });
}

bool
sw_json_read_object (SwJsonValue value, const char *const *keys, GError **error)
{
  if (!sw_json_is_present (value))
    return true;
  if (!JSON_NODE_HOLDS_OBJECT (value.node))
    return refuse (value, _ ("An object in curly brackets is expected."), error);

  if (keys != NULL)
    json_object_foreach_member (json_node_get_object (value.node), warn_if_unknown,
                                &(KnownKeys){ value.json, keys });
  return true;
}

bool
sw_json_read_list (SwJsonValue value, int max_length, int *length, GError **error)
{
  *length = 0;
  if (!sw_json_is_present (value))
    return true;
  if (!JSON_NODE_HOLDS_ARRAY (value.node))
    return refuse (value, _ ("A list in square brackets is expected."), error);

  const guint found = json_array_get_length (json_node_get_array (value.node));

  if (found > (guint) max_length)
    {
      sw_format_fail (error, SW_FORMAT_ERROR_LIMIT, _ ("The list is too long. The limit is %d."),
                      max_length);
      return sw_json_place_error (value, error);
    }

  *length = (int) found;
  return true;
}

/* A number, or a short decimal in quotes, which a double holds well enough to show a fraction. */
static bool
get_double (SwJsonValue value, double *number)
{
  if (holds (value, G_TYPE_INT64) || holds (value, G_TYPE_DOUBLE))
    {
      *number = json_node_get_double (value.node);
      return true;
    }
  if (!holds (value, G_TYPE_STRING))
    return false;

  g_autofree char *text = sw_text_dup_trimmed (json_node_get_string (value.node));
  const gsize length = strspn (text, "+-.0123456789");
  char *end;

  *number = g_ascii_strtod (text, &end);
  return length > 0 && length <= MAX_PLAIN_NUMBER_LENGTH && end == text + length && *end == '\0';
}

static bool
get_whole_number (SwJsonValue value, gint64 *number)
{
  double real;

  if (holds (value, G_TYPE_INT64))
    {
      *number = json_node_get_int (value.node);
      return true;
    }
  if (!get_double (value, &real) || real != floor (real) || fabs (real) >= MAX_EXACT_DOUBLE)
    return false;

  *number = (gint64) real;
  return true;
}

bool
sw_json_read_int64 (SwJsonValue value, gint64 min, gint64 max, gint64 *result, GError **error)
{
  gint64 number;

  if (!sw_json_is_present (value))
    return true;
  if (get_whole_number (value, &number) && number >= min && number <= max)
    {
      *result = number;
      return true;
    }

  g_autofree char *expected =
      g_strdup_printf (_ ("A whole number from %lld up to the limit of %lld is expected."),
                       (long long) min, (long long) max);

  return refuse (value, expected, error);
}

bool
sw_json_read_int (SwJsonValue value, int min, int max, int *result, GError **error)
{
  gint64 number = 0;

  if (!sw_json_read_int64 (value, min, max, &number, error))
    return false;

  if (sw_json_is_present (value))
    *result = (int) number;
  return true;
}

bool
sw_json_read_double (SwJsonValue value, double min, double max, double *result, GError **error)
{
  double number;

  if (!sw_json_is_present (value))
    return true;
  if (get_double (value, &number) && number >= min && number <= max)
    {
      *result = number;
      return true;
    }

  g_autofree char *expected = g_strdup_printf (_ ("A number from %g to %g is expected."), min, max);

  return refuse (value, expected, error);
}

bool
sw_json_read_uint64 (SwJsonValue value, guint64 *result, GError **error)
{
  gint64 number;

  if (!sw_json_is_present (value))
    return true;
  if (get_whole_number (value, &number) && number >= 0)
    {
      *result = (guint64) number;
      return true;
    }
  if (holds (value, G_TYPE_STRING))
    {
      g_autofree char *text = sw_text_dup_trimmed (json_node_get_string (value.node));

      if (g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, result, NULL))
        return true;
    }

  return refuse (value, _ ("A whole number from 0 that fits in 64 bits is expected."), error);
}

bool
sw_json_read_bool (SwJsonValue value, bool *result, GError **error)
{
  static const char *const WORDS[] = { "false", "true", NULL };
  int truth = 0;

  if (!sw_json_is_present (value))
    return true;
  if (holds (value, G_TYPE_BOOLEAN))
    truth = json_node_get_boolean (value.node);
  else if (!sw_json_read_keyword (value, WORDS, &truth, error))
    return false;

  *result = truth != 0;
  return true;
}

bool
sw_json_read_string (SwJsonValue value, const char **result, GError **error)
{
  if (!sw_json_is_present (value))
    return true;
  if (!holds (value, G_TYPE_STRING))
    return refuse (value, _ ("A text in double quotes is expected."), error);

  *result = json_node_get_string (value.node);
  return true;
}

bool
sw_json_read_text (SwJsonValue value, char **result, GError **error)
{
  g_autofree char *digits = NULL;
  const char *text = "";
  gint64 number;

  if (sw_json_is_present (value) && !holds (value, G_TYPE_STRING)
      && get_whole_number (value, &number))
    {
      digits = g_strdup_printf ("%" G_GINT64_FORMAT, number);
      text = digits;
    }
  else if (!sw_json_read_string (value, &text, error))
    return false;

  if (g_utf8_strlen (text, -1) > SW_MAX_TEXT_LENGTH)
    {
      sw_format_fail (error, SW_FORMAT_ERROR_LIMIT,
                      _ ("The text is too long. The limit is %d characters."), SW_MAX_TEXT_LENGTH);
      return sw_json_place_error (value, error);
    }

  g_autofree char *bare = sw_text_dup_trimmed (text);

  if (*bare != '\0')
    {
      g_free (*result);
      *result = g_steal_pointer (&bare);
    }

  return true;
}

bool
sw_json_read_keyword (SwJsonValue value, const char *const *words, int *result, GError **error)
{
  if (!sw_json_is_present (value))
    return true;

  const int index =
      holds (value, G_TYPE_STRING) ? find_word (words, json_node_get_string (value.node)) : -1;

  if (index >= 0)
    {
      *result = index;
      return true;
    }

  g_autofree char *list = g_strjoinv (", ", (char **) words);
  g_autofree char *expected = g_strdup_printf (_ ("One of these is expected: %s."), list);

  return refuse (value, expected, error);
}

static GDateTime *
parse_date (const char *text)
{
  g_autoptr (GTimeZone) zone = g_time_zone_new_local ();
  g_autofree char *bare = sw_text_dup_trimmed (text);
  g_autofree char *full = g_strconcat (bare, strpbrk (bare, "Tt ") == NULL ? "T000000" : "", NULL);

  return g_date_time_new_from_iso8601 (full, zone);
}

bool
sw_json_read_date (SwJsonValue value, GDateTime **result, GError **error)
{
  g_autoptr (GDateTime) date = NULL;
  gint64 seconds;

  if (!sw_json_is_present (value))
    return true;

  if (holds (value, G_TYPE_STRING))
    date = parse_date (json_node_get_string (value.node));
  else if (get_whole_number (value, &seconds) && seconds >= 0)
    date = g_date_time_new_from_unix_utc (seconds);

  GDateTime *local = date != NULL ? g_date_time_to_local (date) : NULL;

  if (local == NULL)
    return refuse (value, _ ("A date such as 2026-03-31T18:05:00Z is expected."), error);

  *result = local;
  return true;
}

bool
sw_json_check_format (SwJsonValue object, GError **error)
{
  const SwJsonValue value = sw_json_member (object, "format");
  gint64 format = SW_FORMAT_VERSION;

  if (sw_json_is_present (value) && (!get_whole_number (value, &format) || format < 1))
    return refuse (value, _ ("The number of a format, such as 1, is expected."), error);
  if (format > SW_FORMAT_VERSION)
    {
      sw_format_fail (error, SW_FORMAT_ERROR_NEWER,
                      _ ("Format %lld is from a newer version of Snakewise. This one reads format "
                         "%d."),
                      (long long) format, SW_FORMAT_VERSION);
      return sw_json_place_error (value, error);
    }

  return true;
}
