#include "formats/json-guard.h"

#include "formats/json-token.h"
#include "formats/json.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

typedef struct
{
  char *name;
  const char *start;
} Key;

typedef struct
{
  const char *at;
  int depth;
  int n_values;
  SwJsonCheck check;
  GArray *keys; /* those of every object that is open */
  SwJsonSplit *split;
  SwText counted; /* starts at the last item, so that no line is counted twice */
  GError **error;
} Guard;

typedef bool (*ScanFunc) (Guard *guard);

static bool scan_value (Guard *guard);

static void
skip_blanks (Guard *guard)
{
  for (;;)
    {
      while (*guard->at == ' ' || *guard->at == '\n' || *guard->at == '\r')
        guard->at++;
      if (g_ascii_isgraph (*guard->at) || !sw_text_is_blank (g_utf8_get_char (guard->at)))
        return;

      memset ((char *) guard->at, ' ', (gsize) (g_utf8_next_char (guard->at) - guard->at));
    }
}

static bool
take (Guard *guard, char character)
{
  skip_blanks (guard);
  if (*guard->at != character)
    return false;

  guard->at++;
  return true;
}

static bool
refuse (Guard *guard, const char *expected)
{
  return sw_json_token_refuse (guard->at, expected, guard->error);
}

/* Versions of json-glib differ on control characters in a string. A tab, as between the cells of a
 * pasted map, becomes a space. */
static bool
scan_string (Guard *guard)
{
  char *start = (char *) guard->at;

  if (!sw_json_token_string (&guard->at, guard->check, guard->error))
    return false;
  if (guard->check == SW_CHECK_SYNTAX)
    return true;

  for (char *at = start; at < guard->at; at++)
    if (*at == '\t')
      *at = ' ';
    else if ((guchar) *at < ' ')
      return sw_format_fail (guard->error, SW_FORMAT_ERROR_INVALID,
                             _ ("A text holds a control character. Remove it, or write \\u%04x."),
                             (guint) *at);

  return true;
}

/* The members or elements between the bracket at hand and `closing`. */
static bool
scan_parts (Guard *guard, char closing, ScanFunc scan_part)
{
  if (++guard->depth > SW_MAX_NESTING)
    return sw_format_fail (guard->error, SW_FORMAT_ERROR_LIMIT,
                           _ ("The nesting is too deep. The limit is %d levels."), SW_MAX_NESTING);

  guard->at++;
  for (bool closed = take (guard, closing); !closed;)
    {
      if (!scan_part (guard))
        return false;

      closed = take (guard, closing);
      if (!closed && !take (guard, ','))
        return refuse (guard, closing == '}' ? _ ("A comma or “}” is expected here.")
                                             : _ ("A comma or “]” is expected here."));

      const char *comma = guard->at - 1;

      if (!closed && take (guard, closing))
        {
          guard->at = comma;
          return refuse (guard, _ ("JSON does not allow a comma before a closing bracket."));
        }
    }

  guard->depth--;
  return true;
}

static bool
has_too_many_items (const SwJsonSplit *split)
{
  return split != NULL && (int) split->items->len > split->max_items;
}

static bool
scan_item (Guard *guard)
{
  SwText item = { guard->at, NULL, sw_text_line_at (guard->counted, guard->at) };

  guard->counted.start = item.start;
  guard->counted.line = item.line;
  guard->split->in_item = !scan_value (guard);
  if (guard->split->in_item)
    return false;

  item.end = guard->at;
  g_array_append_val (guard->split->items, item);
  return !has_too_many_items (guard->split);
}

static bool
scan_split_list (Guard *guard)
{
  guard->split->inside.start = guard->at + 1;
  guard->check = SW_CHECK_SYNTAX;
  if (!scan_parts (guard, ']', scan_item))
    return false;

  guard->check = SW_CHECK_VALUES;
  guard->split->inside.end = guard->at - 1;
  return true;
}

static bool
scan_member (Guard *guard)
{
  Key key = { .start = guard->at };

  if (*guard->at != '"')
    return refuse (guard, _ ("A key in double quotes is expected here."));
  if (!scan_string (guard))
    return false;
  if (guard->check == SW_CHECK_VALUES)
    {
      key.name = sw_json_token_dup_key (key.start, guard->at);
      g_array_append_val (guard->keys, key);
    }
  if (!take (guard, ':'))
    return refuse (guard, _ ("A colon is expected after the key."));

  skip_blanks (guard);
  if (guard->split != NULL && guard->depth == 1 && *guard->at == '['
      && g_strcmp0 (key.name, guard->split->key) == 0)
    return scan_split_list (guard);

  return scan_value (guard);
}

static int
compare_keys (const void *a, const void *b)
{
  return strcmp (((const Key *) a)->name, ((const Key *) b)->name);
}

static bool
check_keys_differ (Guard *guard, Key *keys, guint count)
{
  qsort (keys, count, sizeof *keys, compare_keys);
  for (guint i = 1; i < count; i++)
    if (compare_keys (&keys[i - 1], &keys[i]) == 0)
      {
        g_autofree char *name = sw_text_dup_excerpt (keys[i].name);

        guard->at = MAX (keys[i - 1].start, keys[i].start);
        return sw_format_fail (guard->error, SW_FORMAT_ERROR_INVALID,
                               _ ("The key “%s” is given twice."), name);
      }

  return true;
}

static bool
scan_object (Guard *guard)
{
  GArray *keys = guard->keys;
  const guint first = keys->len;

  if (!scan_parts (guard, '}', scan_member))
    return false;
  if (keys->len == first)
    return true;
  if (!check_keys_differ (guard, &g_array_index (keys, Key, first), keys->len - first))
    return false;

  g_array_set_size (keys, first);
  return true;
}

static bool
scan_word (Guard *guard)
{
  char *start = (char *) guard->at;

  if (!sw_json_token_word (&guard->at, guard->check, guard->error))
    return false;

  for (char *letter = start; g_ascii_isalpha (*letter); letter++)
    *letter = g_ascii_tolower (*letter);

  return true;
}

static bool
scan_value (Guard *guard)
{
  if (guard->check == SW_CHECK_VALUES && ++guard->n_values > SW_MAX_JSON_VALUES)
    return sw_format_fail (guard->error, SW_FORMAT_ERROR_LIMIT,
                           _ ("There are too many values. The limit is %d."), SW_MAX_JSON_VALUES);

  switch (*guard->at)
    {
    case '{':
      return scan_object (guard);
    case '[':
      return scan_parts (guard, ']', scan_value);
    case '"':
      return scan_string (guard);
    default:
      return scan_word (guard);
    }
}

static bool
scan_root (Guard *guard, const char *end)
{
  if (!(guard->split != NULL && *guard->at == '[' ? scan_split_list (guard) : scan_value (guard)))
    return has_too_many_items (guard->split);
  if (guard->at == end)
    return true;

  skip_blanks (guard);
  return refuse (guard, _ ("More text follows the end of the JSON. Several levels go in one list, "
                           "with commas between them."));
}

static void
clear_key (gpointer key)
{
  g_free (((Key *) key)->name);
}

bool
sw_json_guard (SwText text, SwJsonSplit *split, GError **error)
{
  g_autoptr (GArray) keys = g_array_new (FALSE, FALSE, sizeof (Key));
  g_autoptr (GError) fault = NULL;
  Guard guard = {
    .at = text.start,
    .check = SW_CHECK_VALUES,
    .keys = keys,
    .split = split,
    .counted = text,
    .error = &fault,
  };

  g_array_set_clear_func (keys, clear_key);
  if (scan_root (&guard, text.end))
    return true;

  /* An item may start in the middle of a line, but faults of syntax are found in the whole text. */
  const bool has_column = fault->code == SW_FORMAT_ERROR_SYNTAX;

  g_propagate_error (error, g_steal_pointer (&fault));
  return sw_format_error_place (error, sw_text_line_at (text, guard.at),
                                has_column ? sw_text_column_at (text, guard.at) : 0);
}
