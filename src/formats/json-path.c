#include "formats/json-path.h"

#include "formats/json-token.h"

#include <string.h>

static bool descend (SwJsonPath *path, JsonNode *from, JsonNode *target);

static bool
try_step (SwJsonPath *path, SwJsonStep step, JsonNode *child, JsonNode *target)
{
  if (path->length == SW_MAX_NESTING)
    return false;

  path->steps[path->length++] = step;
  if (descend (path, child, target))
    return true;

  path->length--;
  return false;
}

static bool
descend (SwJsonPath *path, JsonNode *from, JsonNode *target)
{
  if (from == target)
    return true;

  if (JSON_NODE_HOLDS_OBJECT (from))
    {
      JsonObjectIter iter;
      const char *key;
      JsonNode *child;

      json_object_iter_init (&iter, json_node_get_object (from));
      while (json_object_iter_next (&iter, &key, &child))
        if (try_step (path, (SwJsonStep){ .key = key }, child, target))
          return true;
    }
  else if (JSON_NODE_HOLDS_ARRAY (from))
    {
      JsonArray *array = json_node_get_array (from);

      for (guint i = 0; i < json_array_get_length (array); i++)
        if (try_step (path, (SwJsonStep){ .index = i }, json_array_get_element (array, i), target))
          return true;
    }

  return false;
}

void
sw_json_path_find (SwJsonPath *path, JsonNode *root, JsonNode *node)
{
  path->length = 0;
  if (root != NULL)
    descend (path, root, node);
}

static void
append_key (GString *text, const char *key)
{
  g_autofree char *bare = sw_text_dup_trimmed (key);
  g_autofree char *excerpt = sw_text_dup_excerpt (bare);

  g_string_append_printf (text, "%s%s", text->len > 0 ? "." : "", *bare != '\0' ? excerpt : "\"\"");
}

char *
sw_json_path_describe (const SwJsonPath *path, const char *last_key)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < path->length; i++)
    if (path->steps[i].key != NULL)
      append_key (text, path->steps[i].key);
    else
      g_string_append_printf (text, "[%u]", path->steps[i].index);
  if (last_key != NULL)
    append_key (text, last_key);

  return g_string_free (text, text->len == 0);
}

static const char *
skip_blanks (const char *at)
{
  return at + strspn (at, " \r\n");
}

static const char *
skip_string (const char *at)
{
  sw_json_token_string (&at, SW_CHECK_SYNTAX, NULL);
  return at;
}

/* From the start of a member or element to the start of the next, or NULL after the last. */
static const char *
skip_part (const char *at)
{
  int depth = 0;

  while (depth > 0 || *at != ',')
    {
      depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
      if (depth < 0)
        return NULL;
      at = *at == '"' ? skip_string (at) : at + 1;
    }

  return skip_blanks (at + 1);
}

static bool
is_at_step (const char *at, guint index, SwJsonStep step)
{
  if (step.key == NULL)
    return index == step.index;

  g_autofree char *key = sw_json_token_dup_key (at, skip_string (at));

  return sw_text_is_word (step.key, key);
}

int
sw_json_path_get_line (const SwJsonPath *path, SwText text)
{
  const char *place = text.start;

  for (int i = 0; i < path->length; i++)
    {
      const char *part = *place == '"' ? skip_string (place) : place;

      part = skip_blanks (part + strcspn (part, "[{") + 1);
      for (guint index = 0; part != NULL && !is_at_step (part, index, path->steps[i]); index++)
        part = skip_part (part);
      if (part == NULL)
        break;
      place = part;
    }

  return sw_text_line_at (text, place);
}
