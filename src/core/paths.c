#include "core/paths.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

/* Everything that is built lies one or two folders below the one that holds meson's files. */
static char *
dup_build_folder (void)
{
  static const char *const MARKERS[] = { "../../meson-info", "../../../meson-info" };
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  for (gsize i = 0; program != NULL && i < G_N_ELEMENTS (MARKERS); i++)
    {
      g_autofree char *marker = g_canonicalize_filename (MARKERS[i], program);

      if (g_file_test (marker, G_FILE_TEST_IS_DIR))
        return g_path_get_dirname (marker);
    }

  return NULL;
}

char *
sw_paths_dup (const char *in_build, const char *installed)
{
  g_autofree char *build = dup_build_folder ();

  return build != NULL ? g_build_filename (build, in_build, NULL) : g_strdup (installed);
}

void
sw_paths_init_locale (void)
{
  g_autofree char *folder = sw_paths_dup ("po", SW_LOCALE_DIR);

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
