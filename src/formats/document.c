#include "formats/document.h"

#include "formats/level-json.h"
#include "formats/map.h"
#include "formats/replay-json.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  SwDocument *document;
  const char *name;
  SwReadFlags flags;
  GCancellable *cancellable;
} Reader;

static void
clear_entry (gpointer entry)
{
  g_free (((SwDocumentEntry *) entry)->id);
}

static SwDocument *
new_document (void)
{
  SwDocument *self = g_new0 (SwDocument, 1);

  self->pack = sw_pack_new ();
  self->entries = g_array_new (FALSE, FALSE, sizeof (SwDocumentEntry));
  self->warnings = g_ptr_array_new_with_free_func (g_free);
  self->errors = g_ptr_array_new_with_free_func (g_free);
  g_array_set_clear_func (self->entries, clear_entry);
  return self;
}

void
sw_document_free (SwDocument *self)
{
  sw_pack_unref (self->pack);
  g_clear_pointer (&self->replay, sw_replay_unref);
  g_clear_pointer (&self->json, sw_json_free);
  g_array_unref (self->entries);
  g_ptr_array_unref (self->warnings);
  g_ptr_array_unref (self->errors);
  g_free (self);
}

const SwLevel *
sw_document_get_level (const SwDocument *self)
{
  return sw_pack_get_size (self->pack) > 0 ? sw_pack_get_level (self->pack, 0) : NULL;
}

char *
sw_document_name_level (int number, const char *title)
{
  if (title == NULL)
    return number > 0 ? g_strdup_printf (_ ("level %d"), number) : NULL;

  g_autofree char *excerpt = sw_text_dup_excerpt (title);

  return number > 0 ? g_strdup_printf (_ ("level %d “%s”"), number, excerpt)
                    : g_strdup_printf (_ ("level “%s”"), excerpt);
}

/* From its JSON, if it has any, since a bad level has nothing else to go by. */
static char *
describe_level (SwJson *json, int number)
{
  g_autofree char *title = NULL;

  if (json != NULL)
    {
      sw_json_read_text (sw_json_member (sw_json_root (json), "id"), &title, NULL);
      sw_json_read_text (sw_json_member (sw_json_root (json), "title"), &title, NULL);
    }

  return sw_document_name_level (number, title);
}

static const char *
add_message (const Reader *reader, GPtrArray *messages, const char *level, const char *text)
{
  GString *message = g_string_new (NULL);

  if (reader->name != NULL)
    g_string_append_printf (message, "%s: ", reader->name);
  if (level != NULL)
    g_string_append_printf (message, "%s: ", level);

  char *whole = g_string_free (g_string_append (message, text), FALSE);

  g_ptr_array_add (messages, whole);
  return whole;
}

static void
add_warnings (const Reader *reader, const SwJson *json, const char *level)
{
  const GPtrArray *warnings = sw_json_get_warnings (json);

  for (guint i = 0; i < warnings->len; i++)
    add_message (reader, reader->document->warnings, level, g_ptr_array_index (warnings, i));
}

/* Adds a level, or the `fault` that it has instead. `json` is where it came from, or NULL. */
static void
add_entry (const Reader *reader, SwJson *json, int number, const SwLevel *level,
           const GError *fault)
{
  SwDocument *document = reader->document;
  SwDocumentEntry entry = { .level = level, .first_warning = document->warnings->len };

  entry.n_warnings = json != NULL ? sw_json_get_warnings (json)->len : 0;

  g_autofree char *context =
      level == NULL || entry.n_warnings > 0 ? describe_level (json, number) : NULL;

  if (json != NULL)
    add_warnings (reader, json, context);

  if (level != NULL)
    {
      entry.id = g_strdup (level->id);
      sw_pack_add (document->pack, level);
    }
  else
    {
      g_assert (fault != NULL);
      if (json != NULL)
        sw_json_read_text (sw_json_member (sw_json_root (json), "id"), &entry.id, NULL);
      entry.error = add_message (reader, document->errors, context, fault->message);
    }

  g_array_append_val (document->entries, entry);
}

static bool
refuse_level (SwJson *json, int number, GError *fault, GError **error)
{
  g_autofree char *context = describe_level (json, number);

  g_propagate_error (error, fault);
  return sw_format_error_prefix (error, context);
}

static bool
read_level (const Reader *reader, SwJson *json, GError **error)
{
  GError *fault = NULL;
  g_autoptr (SwLevel) level = sw_level_read_json (sw_json_root (json), reader->flags, &fault);

  if (level == NULL)
    return refuse_level (json, 0, fault, error);

  add_entry (reader, json, 0, level, NULL);
  return true;
}

static bool
read_pack_level (const Reader *reader, const SwJson *list, int index, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (SwJson) json = sw_json_open_item (list, index, &fault);
  g_autoptr (SwLevel) level =
      json != NULL ? sw_level_read_json (sw_json_root (json), reader->flags, &fault) : NULL;

  if (level == NULL && !(reader->flags & SW_READ_SKIP_BAD_LEVELS))
    return refuse_level (json, index + 1, g_steal_pointer (&fault), error);

  add_entry (reader, json, index + 1, level, fault);
  return true;
}

static bool
read_pack_details (SwJsonValue root, SwPack *pack, GError **error)
{
  static const char *const KEYS[] = { "format", "id", "title", "author", "note", "levels", NULL };
  int length;

  return sw_json_read_object (root, KEYS, error)
         && sw_json_read_list (sw_json_member (root, "levels"), SW_MAX_PACK_LEVELS, &length, error)
         && sw_json_read_text (sw_json_member (root, "id"), &pack->id, error)
         && sw_json_read_text (sw_json_member (root, "title"), &pack->title, error)
         && sw_json_read_text (sw_json_member (root, "author"), &pack->author, error)
         && sw_json_read_text (sw_json_member (root, "note"), &pack->note, error);
}

static bool
read_pack (const Reader *reader, SwJson *json, GError **error)
{
  const SwJsonValue root = sw_json_root (json);

  if (!JSON_NODE_HOLDS_ARRAY (root.node)
      && !read_pack_details (root, reader->document->pack, error))
    return false;
  if (sw_json_count_items (json) == 0)
    return sw_json_fail (root, error, _ ("The pack has no levels."));

  add_warnings (reader, json, NULL);
  for (int i = 0; i < sw_json_count_items (json); i++)
    if (g_cancellable_set_error_if_cancelled (reader->cancellable, error)
        || !read_pack_level (reader, json, i, error))
      return false;

  return true;
}

static bool
read_puzzle_replay (const Reader *reader, SwJson *json, GError **error)
{
  SwDocument *document = reader->document;

  document->replay = sw_replay_read_json (sw_json_root (json), error);
  if (document->replay == NULL)
    return false;

  add_entry (reader, json, 0, document->replay->level, NULL);
  return true;
}

static bool
has_member (SwJsonValue object, const char *key)
{
  return sw_json_is_present (sw_json_member (object, key));
}

static bool
has_board (SwJsonValue object)
{
  return has_member (object, "map") || has_member (object, "start");
}

static bool
find_kind (SwJsonValue root, SwDocumentKind *kind, GError **error)
{
  static const char *const REPLAY_WORDS[] = { "puzzle", "classic", NULL };
  static const SwDocumentKind REPLAY_KINDS[] = { SW_DOCUMENT_PUZZLE_REPLAY,
                                                 SW_DOCUMENT_CLASSIC_REPLAY };
  const bool has_turns = has_member (root, "turns");
  const bool is_replay = has_turns || has_member (root, "moves") || has_member (root, "kind");
  int word = has_turns ? 1 : 0; /* for a replay that does not name its kind */
  const SwJsonValue levels = sw_json_member (root, "levels");

  /* On a level or a pack, "kind" is just another unknown key. */
  if (JSON_NODE_HOLDS_ARRAY (root.node) || sw_json_is_present (levels)
      || (sw_json_is_null (levels) && !has_board (root)))
    *kind = SW_DOCUMENT_PACK;
  else if (has_board (root) || !is_replay)
    *kind = SW_DOCUMENT_LEVEL;
  else if (sw_json_read_keyword (sw_json_member (root, "kind"), REPLAY_WORDS, &word, error))
    *kind = REPLAY_KINDS[word];
  else
    return false;

  return true;
}

static bool
read_json (const Reader *reader, SwText text, GError **error)
{
  SwDocument *document = reader->document;
  GError *fault = NULL;
  int fault_item;
  g_autoptr (SwJson) json =
      sw_json_new_split (text, "levels", SW_MAX_PACK_LEVELS, &fault_item, &fault);

  if (json == NULL)
    return refuse_level (NULL, fault_item + 1, fault, error);
  if (sw_json_count_items (json) > SW_MAX_PACK_LEVELS)
    return sw_format_fail (error, SW_FORMAT_ERROR_LIMIT,
                           _ ("The pack has too many levels. The limit is %d."),
                           SW_MAX_PACK_LEVELS);
  if (!sw_json_require (sw_json_root (json), error)
      || !sw_json_check_format (sw_json_root (json), error)
      || !find_kind (sw_json_root (json), &document->kind, error))
    return false;

  switch (document->kind)
    {
    case SW_DOCUMENT_LEVEL:
      return read_level (reader, json, error);
    case SW_DOCUMENT_PACK:
      return read_pack (reader, json, error);
    case SW_DOCUMENT_PUZZLE_REPLAY:
      return read_puzzle_replay (reader, json, error);
    default:
      document->json = g_steal_pointer (&json);
      return true;
    }
}

static bool
read_map (const Reader *reader, SwText text, GError **error)
{
  int fault_line;
  g_autoptr (SwLevel) level = sw_map_parse (text, false, reader->flags, &fault_line, error);

  if (level == NULL)
    return sw_format_error_place (error, fault_line, 0);

  add_entry (reader, NULL, 0, level, NULL);
  return true;
}

/* No map holds a curly bracket, so JSON with a comment or the like before it is reported as JSON.
 */
static bool
is_json (SwText text)
{
  return *text.start == '[' || memchr (text.start, '{', (gsize) (text.end - text.start)) != NULL;
}

static SwDocument *
read_document (Reader reader, const char *data, gssize length, GError **error)
{
  g_autoptr (SwDocument) document = new_document ();
  g_autofree char *name = reader.name != NULL ? sw_text_dup_printable (reader.name) : NULL;
  SwText text;

  reader.document = document;
  reader.name = name;
  if (sw_input_check_size (length < 0 ? strlen (data) : (gsize) length, SW_MAX_FILE_BYTES, error)
      && sw_text_open (&text, data, length, error) && sw_text_require (text, error)
      && (is_json (text) ? read_json (&reader, text, error) : read_map (&reader, text, error)))
    return g_steal_pointer (&document);

  sw_format_error_prefix (error, name);
  return NULL;
}

SwDocument *
sw_document_read (const char *data, gssize length, const char *name, SwReadFlags flags,
                  GError **error)
{
  return read_document ((Reader){ .name = name, .flags = flags }, data, length, error);
}

SwDocument *
sw_document_load (GFile *file, SwReadFlags flags, GCancellable *cancellable, GError **error)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = sw_text_dup_printable (base != NULL ? base : "");
  g_autoptr (GBytes) bytes = sw_input_read_file (file, SW_MAX_FILE_BYTES, cancellable, error);

  if (bytes == NULL)
    {
      sw_format_error_prefix (error, name);
      return NULL;
    }

  return read_document ((Reader){ .name = name, .flags = flags, .cancellable = cancellable },
                        g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes), error);
}
