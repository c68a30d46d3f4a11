#include "formats/map-json.h"

#include "formats/map.h"

#include <string.h>

/* With one line for each element, so that the line of a fault tells the element. */
static bool
join_rows (SwJsonValue map, GString *text, GError **error)
{
  const char *row = "";
  int length;

  if (!JSON_NODE_HOLDS_ARRAY (map.node) && sw_json_read_string (map, &row, NULL))
    {
      g_string_append (text, row);
      return true;
    }
  if (!sw_json_read_list (map, G_MAXINT, &length, error))
    return false;

  for (int i = 0; i < length; i++)
    {
      const SwJsonValue element = sw_json_element (map, i);
      const gsize start = text->len;

      if (!sw_json_require (element, error) || !sw_json_read_string (element, &row, error))
        return false;

      g_string_append (text, row);
      if (strpbrk (row, "\r\n") != NULL)
        g_strdelimit (text->str + start, "\r\n", ' ');
      g_string_append_c (text, '\n');
    }

  return true;
}

SwLevel *
sw_map_read_json (SwJsonValue map, bool wrap, SwReadFlags flags, GError **error)
{
  g_autoptr (GString) rows = g_string_new (NULL);
  int fault_line;

  if (!join_rows (map, rows, error))
    return NULL;

  const SwText text = { rows->str, rows->str + rows->len, 1 };
  SwLevel *level = sw_map_parse (text, wrap, flags, &fault_line, error);
  const bool has_row = fault_line > 0 && JSON_NODE_HOLDS_ARRAY (map.node);

  if (level == NULL)
    sw_json_place_error (has_row ? sw_json_element (map, fault_line - 1) : map, error);

  return level;
}

JsonArray *
sw_map_to_json (const SwLevel *level)
{
  g_auto (GStrv) rows = sw_map_dup_rows (level);
  JsonArray *map = json_array_new ();

  for (int y = 0; rows[y] != NULL; y++)
    json_array_add_string_element (map, rows[y]);

  return map;
}
