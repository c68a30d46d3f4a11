#include "model/store/disk.h"

#include "formats/input.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define FOLDER_MODE 0700
#define FILE_MODE 0600

/* No write takes this long, so a temporary file of this age was left by a crash. */
#define STALE_SECONDS 3600

GBytes *
sw_disk_read (const char *path, GError **error)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0 && (errno == ENOENT || errno == ENOTDIR))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, path);
      return NULL;
    }

  g_autoptr (GFile) file = g_file_new_for_path (path);

  return sw_input_read_file (file, SW_MAX_STORED_BYTES, NULL, error);
}

static SwJson *
parse_split (const char *data, gssize length, GError **error)
{
  SwText text;
  int fault_item;

  if (!sw_text_open (&text, data, length, error) || !sw_text_require (text, error))
    return NULL;

  return sw_json_new_split (text, "levels", G_MAXINT - 1, &fault_item, error);
}

SwJson *
sw_disk_parse (GBytes *bytes, bool split, GError **error)
{
  const gssize length = (gssize) g_bytes_get_size (bytes);
  const char *data = length > 0 ? g_bytes_get_data (bytes, NULL) : "";
  g_autoptr (SwJson) json =
      split ? parse_split (data, length, error) : sw_json_new (data, length, error);

  if (json == NULL || !sw_json_require (sw_json_root (json), error)
      || !sw_json_read_object (sw_json_root (json), NULL, error)
      || !sw_json_check_format (sw_json_root (json), error))
    return NULL;

  return g_steal_pointer (&json);
}

/* GLib's own messages name a temporary file, which means nothing to a player. */
static bool
fail (GFileError code, const char *cause, GError **error)
{
  if (code == G_FILE_ERROR_NOSPC)
    cause = _ ("The disk is full.");
  else if (code == G_FILE_ERROR_ACCES || code == G_FILE_ERROR_PERM || code == G_FILE_ERROR_ROFS)
    cause = _ ("The folder is read-only.");

  g_set_error_literal (error, G_FILE_ERROR, (int) code, cause);
  return false;
}

static bool
fail_with_errno (GError **error)
{
  const int number = errno;

  return fail (g_file_error_from_errno (number), g_strerror (number), error);
}

bool
sw_disk_write (const char *path, const char *text, GError **error)
{
  if (text == NULL)
    return g_unlink (path) == 0 || errno == ENOENT || errno == ENOTDIR || fail_with_errno (error);

  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) fault = NULL;

  if (g_mkdir_with_parents (folder, FOLDER_MODE) != 0)
    return fail_with_errno (error);
  if (!g_file_set_contents_full (path, text, -1,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                 FILE_MODE, &fault))
    return fail ((GFileError) fault->code, fault->message, error);

  return true;
}

char *
sw_disk_set_aside (const char *path, GError **error)
{
  g_autofree char *aside = g_strconcat (path, ".damaged", NULL);

  for (int number = 2; g_file_test (aside, G_FILE_TEST_EXISTS); number++)
    {
      g_free (aside);
      aside = g_strdup_printf ("%s.damaged-%d", path, number);
    }

  if (g_rename (path, aside) == 0)
    return g_steal_pointer (&aside);

  fail_with_errno (error);
  return NULL;
}

static void
remove_if_stale (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  GStatBuf status;

  if (g_stat (path, &status) == 0
      && g_get_real_time () / G_USEC_PER_SEC - status.st_mtime > STALE_SECONDS)
    g_unlink (path);
}

void
sw_disk_list (const char *root, const char *folder, GHashTable *names)
{
  g_autofree char *path = g_build_filename (root, folder, NULL);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_suffix (name, ".json"))
      g_hash_table_add (names, g_strconcat (folder, "/", name, NULL));
    else if (g_regex_match_simple ("\\.json\\.[A-Z0-9]{6}$", name, G_REGEX_RAW, 0))
      remove_if_stale (path, name);
}
