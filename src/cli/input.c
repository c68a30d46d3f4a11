#include "cli/input.h"

#include "cli/output.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

#define MAX_SHOWN_WARNINGS 20

static bool
is_standard_input (const char *path)
{
  return g_str_equal (path, "-");
}

char *
sw_cli_dup_input_name (const char *path)
{
  return sw_text_dup_printable (is_standard_input (path) ? _ ("standard input") : path);
}

GFile *
sw_cli_new_file (const char *path)
{
  /* The default file system would load GIO's modules, which takes longer than most commands do. */
  return g_vfs_get_file_for_path (g_vfs_get_local (), path);
}

static GBytes *
read_bytes (const char *path, GError **error)
{
  if (is_standard_input (path))
    {
      g_autoptr (GInputStream) stream = g_unix_input_stream_new (STDIN_FILENO, FALSE);

      return sw_input_read_stream (stream, SW_MAX_FILE_BYTES, NULL, error);
    }

  g_autoptr (GFile) file = sw_cli_new_file (path);

  return sw_input_read_file (file, SW_MAX_FILE_BYTES, NULL, error);
}

SwDocument *
sw_cli_read (const char *path, SwReadFlags flags, GError **error)
{
  g_autofree char *name = sw_cli_dup_input_name (path);
  g_autoptr (GBytes) bytes = read_bytes (path, error);

  if (bytes == NULL)
    {
      sw_format_error_prefix (error, name);
      return NULL;
    }

  g_autoptr (SwDocument) document = sw_document_read (
      g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes), name, flags, error);

  if (document != NULL && document->kind == SW_DOCUMENT_CLASSIC_REPLAY)
    {
      sw_format_fail (error, SW_FORMAT_ERROR_INVALID,
                      _ ("This is a replay of Classic, not of a puzzle. Open it in the game."));
      sw_format_error_prefix (error, name);
      return NULL;
    }

  return g_steal_pointer (&document);
}

SwDocument *
sw_cli_load (const char *path)
{
  g_autoptr (GError) error = NULL;
  SwDocument *document = sw_cli_read (path, SW_READ_STRICT, &error);

  if (document == NULL)
    {
      sw_cli_fail ("%s", error->message);
      return NULL;
    }

  const guint shown = MIN (document->warnings->len, MAX_SHOWN_WARNINGS);
  const guint hidden = document->warnings->len - shown;

  for (guint i = 0; i < shown; i++)
    sw_cli_warn ("%s", (const char *) g_ptr_array_index (document->warnings, i));
  if (hidden > 0)
    sw_cli_warn (ngettext ("There is %u more warning, which the check command lists.",
                           "There are %u more warnings, which the check command lists.", hidden),
                 hidden);

  return document;
}

char *
sw_cli_dup_level_name (const char *path, const SwDocument *document, int index)
{
  const SwDocumentEntry *entry = &g_array_index (document->entries, SwDocumentEntry, index);
  const bool has_title = entry->level != NULL && entry->level->title != NULL;
  g_autofree char *file = sw_cli_dup_input_name (path);
  g_autofree char *level =
      sw_document_name_level (document->kind == SW_DOCUMENT_PACK ? index + 1 : 0,
                              has_title ? entry->level->title : entry->id);

  return level != NULL ? g_strdup_printf ("%s: %s", file, level) : g_steal_pointer (&file);
}
