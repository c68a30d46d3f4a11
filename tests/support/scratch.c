#include "support/scratch.h"

#include <glib/gstdio.h>

static char *scratch;

const char *
sw_test_scratch_open (void)
{
  static const char *const VARIABLES[] = { "HOME",          "XDG_CACHE_HOME", "XDG_CONFIG_HOME",
                                           "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR" };

  scratch = g_dir_make_tmp ("snakewise-XXXXXX", NULL);
  g_assert_nonnull (scratch);

  for (gsize i = 0; i < G_N_ELEMENTS (VARIABLES); i++)
    g_setenv (VARIABLES[i], scratch, TRUE);

  return scratch;
}

static void
empty_folder (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name = g_dir_read_name (dir); name != NULL; name = g_dir_read_name (dir))
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (g_file_test (path, G_FILE_TEST_IS_DIR) && !g_file_test (path, G_FILE_TEST_IS_SYMLINK))
        empty_folder (path);
      g_assert_no_errno (g_remove (path));
    }
}

void
sw_test_scratch_empty (void)
{
  empty_folder (scratch);
}

void
sw_test_scratch_close (void)
{
  sw_test_scratch_empty ();
  g_assert_no_errno (g_rmdir (scratch));
  g_clear_pointer (&scratch, g_free);
}
