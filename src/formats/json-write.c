/* json-glib's generator has one layout, a value on each line, and leaves U+001F unescaped. */
#include "formats/json-write.h"

#include "formats/text.h"

#include <float.h>
#include <math.h>
#include <string.h>

#define INDENT 2
#define PACKED_WIDTH 80
#define ON_ONE_LINE (-1)

static void append_node (GString *text, JsonNode *node, int depth);

static void
append_string (GString *text, const char *string)
{
  g_string_append_c (text, '"');
  for (const char *at = string; *at != '\0'; at = g_utf8_next_char (at))
    if (*at == '"' || *at == '\\')
      g_string_append_printf (text, "\\%c", *at);
    else if (g_ascii_isprint (*at))
      g_string_append_c (text, *at);
    else if (*at == '\n')
      g_string_append (text, "\\n");
    else if (sw_text_is_control (g_utf8_get_char (at)))
      g_string_append_printf (text, "\\u%04x", g_utf8_get_char (at));
    else
      g_string_append_unichar (text, g_utf8_get_char (at));
  g_string_append_c (text, '"');
}

/* In the short form where that reads back as the same number. */
static void
append_double (GString *text, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (digits, sizeof digits, "%." G_STRINGIFY (DBL_DIG) "g", number);
  if (g_ascii_strtod (digits, NULL) != number)
    g_ascii_dtostr (digits, sizeof digits, number);

  g_string_append (text, isfinite (number) ? digits : "null");
}

static void
append_scalar (GString *text, JsonNode *node)
{
  const GType type = json_node_get_value_type (node);

  if (type == G_TYPE_STRING)
    append_string (text, json_node_get_string (node));
  else if (type == G_TYPE_INT64)
    g_string_append_printf (text, "%" G_GINT64_FORMAT, json_node_get_int (node));
  else if (type == G_TYPE_DOUBLE)
    append_double (text, json_node_get_double (node));
  else if (type == G_TYPE_BOOLEAN)
    g_string_append (text, json_node_get_boolean (node) ? "true" : "false");
  else
    g_string_append (text, "null");
}

static bool
is_number (JsonNode *node)
{
  const GType type = json_node_get_value_type (node);

  return type == G_TYPE_INT64 || type == G_TYPE_DOUBLE;
}

/* A number, or a cell or other container that holds numbers alone. */
static bool
is_small (JsonNode *node)
{
  if (JSON_NODE_HOLDS_OBJECT (node))
    {
      JsonObjectIter iter;
      JsonNode *member;

      json_object_iter_init (&iter, json_node_get_object (node));
      while (json_object_iter_next (&iter, NULL, &member))
        if (!is_number (member))
          return false;
      return true;
    }
  if (JSON_NODE_HOLDS_ARRAY (node))
    {
      JsonArray *array = json_node_get_array (node);

      for (guint i = 0; i < json_array_get_length (array); i++)
        if (!is_number (json_array_get_element (array, i)))
          return false;
      return true;
    }

  return is_number (node);
}

static void
start_line (GString *text, int depth)
{
  if (depth == ON_ONE_LINE)
    return;

  g_string_append_c (text, '\n');
  for (int i = 0; i < depth * INDENT; i++)
    g_string_append_c (text, ' ');
}

static int
deeper (int depth)
{
  return depth == ON_ONE_LINE ? ON_ONE_LINE : depth + 1;
}

/* What comes before a member or element that lies at `depth`. */
static void
start_part (GString *text, int depth)
{
  const char last = text->str[text->len - 1];

  if (last != '{' && last != '[')
    g_string_append (text, depth == ON_ONE_LINE ? ", " : ",");
  start_line (text, depth);
}

static void
append_key (GString *text, const char *key, int depth)
{
  start_part (text, depth);
  append_string (text, key);
  g_string_append (text, ": ");
}

static void
append_members (GString *text, JsonObject *object, int depth)
{
  g_autoptr (GList) keys = json_object_get_members (object);

  for (const GList *key = keys; key != NULL; key = key->next)
    {
      append_key (text, key->data, depth);
      append_node (text, json_object_get_member (object, key->data), depth);
    }
}

static void
append_elements (GString *text, JsonArray *array, int depth)
{
  gsize line_start = 0;

  for (guint i = 0; i < json_array_get_length (array); i++)
    {
      JsonNode *element = json_array_get_element (array, i);
      const bool shares_line = i > 0 && text->len - line_start < PACKED_WIDTH && is_small (element);

      if (!shares_line)
        line_start = text->len;
      start_part (text, shares_line ? ON_ONE_LINE : depth);
      append_node (text, element, depth);
    }
}

static void
append_node (GString *text, JsonNode *node, int depth)
{
  const bool is_object = JSON_NODE_HOLDS_OBJECT (node);

  if (!is_object && !JSON_NODE_HOLDS_ARRAY (node))
    {
      append_scalar (text, node);
      return;
    }
  if (depth != ON_ONE_LINE && is_small (node))
    depth = ON_ONE_LINE;

  g_string_append_c (text, is_object ? '{' : '[');
  if (is_object)
    append_members (text, json_node_get_object (node), deeper (depth));
  else
    append_elements (text, json_node_get_array (node), deeper (depth));
  start_line (text, depth);
  g_string_append_c (text, is_object ? '}' : ']');
}

char *
sw_json_write (JsonNode *node)
{
  GString *text = g_string_new (NULL);

  append_node (text, node, 0);
  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}

char *
sw_json_write_line (JsonNode *node)
{
  GString *text = g_string_new (NULL);

  append_node (text, node, ON_ONE_LINE);
  return g_string_free (text, FALSE);
}

char *
sw_json_write_with_list (JsonObject *object, const char *key, int length, SwJsonItemFunc make_item,
                         gconstpointer data)
{
  GString *text = g_string_new ("{");

  append_members (text, object, 1);
  append_key (text, key, 1);
  g_string_append_c (text, '[');
  for (int i = 0; i < length; i++)
    {
      g_autoptr (JsonNode) item = make_item (i, data);

      start_part (text, 2);
      append_node (text, item, 2);
    }
  start_line (text, 1);
  return g_string_free (g_string_append (text, "]\n}\n"), FALSE);
}

JsonNode *
sw_json_node_take (JsonObject *object)
{
  JsonNode *node = json_node_new (JSON_NODE_OBJECT);

  json_node_take_object (node, object);
  return node;
}

void
sw_json_set_text (JsonObject *object, const char *key, const char *text)
{
  if (text != NULL)
    json_object_set_string_member (object, key, text);
}

void
sw_json_set_date (JsonObject *object, const char *key, GDateTime *date)
{
  g_autoptr (GDateTime) utc = date != NULL ? g_date_time_to_utc (date) : NULL;
  g_autofree char *text = utc != NULL ? g_date_time_format_iso8601 (utc) : NULL;

  sw_json_set_text (object, key, text);
}
