#include "formats/json.h"

#include "formats/json-guard.h"
#include "formats/json-path.h"

#include <glib/gi18n.h>
#include <string.h>

/* Each warning costs a pass over the text to find its line. */
#define MAX_WARNINGS 20

struct SwJson
{
  char *copy;  /* NULL for an item, whose text lies in that of its list */
  SwText text; /* starts at NULL for a tree that came from no text */
  JsonNode *root;
  GArray *items;
  GPtrArray *unknown_keys; /* borrowed from the tree */
  GPtrArray *warnings;
};

static SwJson *
new_empty (void)
{
  SwJson *self = g_new0 (SwJson, 1);

  self->unknown_keys = g_ptr_array_new ();
  self->warnings = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
sw_json_free (SwJson *self)
{
  g_free (self->copy);
  g_clear_pointer (&self->root, json_node_unref);
  g_clear_pointer (&self->items, g_array_unref);
  g_ptr_array_unref (self->unknown_keys);
  g_ptr_array_unref (self->warnings);
  g_free (self);
}

static bool
parse (SwJson *self, const char *data, gssize length, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) fault = NULL;

  if (!json_parser_load_from_data (parser, data, length, &fault))
    {
      g_autofree char *cause = sw_text_dup_printable (fault->message);

      return sw_format_fail (error, SW_FORMAT_ERROR_SYNTAX, "%s", cause);
    }

  self->root = json_node_ref (json_parser_get_root (parser));
  return true;
}

static bool
parse_around (SwJson *self, SwText hole, GError **error)
{
  if (hole.start == NULL)
    return parse (self, self->text.start, self->text.end - self->text.start, error);

  g_autoptr (GString) rest = g_string_new_len (self->text.start, hole.start - self->text.start);

  g_string_append_len (rest, hole.end, self->text.end - hole.end);
  return parse (self, rest->str, (gssize) rest->len, error);
}

static SwJson *
new_copy (SwText text)
{
  SwJson *self = new_empty ();
  const gsize length = (gsize) (text.end - text.start);

  self->copy = g_strndup (text.start, length);
  self->text = (SwText){ self->copy, self->copy + length, text.line };
  return self;
}

static SwJson *
guard_and_parse (SwJson *fresh, GError **error)
{
  g_autoptr (SwJson) self = fresh;

  if (!sw_json_guard (self->text, NULL, error) || !parse_around (self, (SwText){ 0 }, error))
    return NULL;

  return g_steal_pointer (&self);
}

SwJson *
sw_json_new (const char *data, gssize length, GError **error)
{
  SwText text;

  if (!sw_text_open (&text, data, length, error) || !sw_text_require (text, error))
    return NULL;

  return guard_and_parse (new_copy (text), error);
}

SwJson *
sw_json_new_for_node (JsonNode *root)
{
  SwJson *self = new_empty ();

  self->root = json_node_ref (root);
  return self;
}

SwJson *
sw_json_new_split (SwText text, const char *key, int max_items, int *fault_item, GError **error)
{
  g_autoptr (SwJson) self = new_copy (text);

  self->items = g_array_new (FALSE, FALSE, sizeof (SwText));

  SwJsonSplit split = { .key = key, .max_items = max_items, .items = self->items };
  const bool is_sound = sw_json_guard (self->text, &split, error);

  *fault_item = split.in_item ? sw_json_count_items (self) : -1;
  if (!is_sound)
    return NULL;
  if (sw_json_count_items (self) <= max_items && !parse_around (self, split.inside, error))
    return NULL;

  return g_steal_pointer (&self);
}

int
sw_json_count_items (const SwJson *self)
{
  return (int) self->items->len;
}

SwJson *
sw_json_open_item (const SwJson *self, int index, GError **error)
{
  SwJson *item = new_empty ();

  item->text = g_array_index (self->items, SwText, index);
  return guard_and_parse (item, error);
}

const GPtrArray *
sw_json_get_warnings (const SwJson *self)
{
  return self->warnings;
}

static JsonNode *
unless_null (JsonNode *node)
{
  return node == NULL || JSON_NODE_HOLDS_NULL (node) ? NULL : node;
}

SwJsonValue
sw_json_root (SwJson *self)
{
  return (SwJsonValue){ .json = self, .node = unless_null (self->root) };
}

static JsonNode *
find_member (JsonObject *object, const char *key)
{
  JsonNode *member = json_object_get_member (object, key);
  JsonObjectIter iter;
  const char *name;

  if (member != NULL)
    return member;

  json_object_iter_init (&iter, object);
  while (json_object_iter_next (&iter, &name, &member))
    if (sw_text_is_word (name, key))
      return member;

  return NULL;
}

/* A null is absent, but it has a place of its own. */
static SwJsonValue
value_at (SwJson *json, JsonNode *node)
{
  return (SwJsonValue){ .json = json, .node = unless_null (node), .parent = node };
}

SwJsonValue
sw_json_member (SwJsonValue object, const char *key)
{
  JsonNode *member = object.node != NULL && JSON_NODE_HOLDS_OBJECT (object.node)
                         ? find_member (json_node_get_object (object.node), key)
                         : NULL;

  if (member != NULL)
    return value_at (object.json, member);

  return (SwJsonValue){ .json = object.json, .parent = object.node, .key = key };
}

SwJsonValue
sw_json_element (SwJsonValue list, int index)
{
  return value_at (list.json,
                   json_array_get_element (json_node_get_array (list.node), (guint) index));
}

bool
sw_json_place_error (SwJsonValue value, GError **error)
{
  const bool present = sw_json_is_present (value);
  SwJsonPath path;

  sw_json_path_find (&path, value.json->root, present ? value.node : value.parent);

  g_autofree char *name = sw_json_path_describe (&path, present ? NULL : value.key);

  sw_format_error_prefix (error, name);
  if (value.json->text.start == NULL)
    return false;

  return sw_format_error_place (error, sw_json_path_get_line (&path, value.json->text), 0);
}

bool
sw_json_fail (SwJsonValue value, GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (
      error, g_error_new_valist (SW_FORMAT_ERROR, SW_FORMAT_ERROR_INVALID, format, arguments));
  va_end (arguments);
  return sw_json_place_error (value, error);
}

void
sw_json_warn_unknown (SwJsonValue member)
{
  SwJson *self = member.json;
  g_autoptr (GError) warning = NULL;

  if (self->warnings->len > MAX_WARNINGS
      || g_ptr_array_find_with_equal_func (self->unknown_keys, member.key, g_str_equal, NULL))
    return;

  if (self->warnings->len == MAX_WARNINGS)
    sw_json_fail (member, &warning, _ ("This key and further unknown ones are ignored."));
  else
    sw_json_fail (member, &warning, _ ("This key is unknown, and is ignored."));

  g_ptr_array_add (self->unknown_keys, (char *) member.key);
  g_ptr_array_add (self->warnings, g_strdup (warning->message));
}
