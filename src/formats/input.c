#include "formats/input.h"

#include "formats/error.h"

#include <glib/gi18n.h>

#define CHUNK_BYTES ((gsize) 64 << 10)

bool
sw_input_check_size (gsize size, gsize max_bytes, GError **error)
{
  if (size > max_bytes)
    return sw_format_fail (error, SW_FORMAT_ERROR_LIMIT,
                           _ ("The file is too large. The limit is %d MiB."),
                           (int) (max_bytes >> 20));

  return true;
}

GBytes *
sw_input_read_stream (GInputStream *stream, gsize max_bytes, GCancellable *cancellable,
                      GError **error)
{
  g_autoptr (GString) bytes = g_string_new (NULL);
  gssize count;

  do
    {
      const gsize size = bytes->len;

      g_string_set_size (bytes, size + CHUNK_BYTES);
      count = g_input_stream_read (stream, bytes->str + size, CHUNK_BYTES, cancellable, error);
      if (count < 0 || !sw_input_check_size (size + (gsize) count, max_bytes, error))
        return NULL;
      g_string_truncate (bytes, size + (gsize) count);
    }
  while (count > 0);

  return g_string_free_to_bytes (g_steal_pointer (&bytes));
}

/* GIO's own messages for these repeat the whole path, which the caller is about to name. */
static void
shorten_message (GError *error)
{
  const char *cause = NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    cause = _ ("There is no such file.");
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY))
    cause = _ ("This is a folder, not a file.");
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    cause = _ ("You do not have permission to read this file.");

  if (cause != NULL)
    {
      g_free (error->message);
      error->message = g_strdup (cause);
    }
}

GBytes *
sw_input_read_file (GFile *file, gsize max_bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  if (stream != NULL)
    return sw_input_read_stream (G_INPUT_STREAM (stream), max_bytes, cancellable, error);

  if (error != NULL)
    shorten_message (*error);
  return NULL;
}
