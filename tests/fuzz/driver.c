/* Stands in for libFuzzer: runs a target on each file of a folder, whole and cut short. */
#include "fuzz/fuzz.h"

#define MAX_CUTS 500

static void
run_file (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *data = NULL;
  gsize size;

  g_file_get_contents (path, &data, &size, &error);
  g_assert_no_error (error);

  for (gsize cut = 0; cut < size; cut += size / MAX_CUTS + 1)
    {
      /* An exact copy, so that a sanitizer sees any read past the end. */
      g_autofree uint8_t *copy = g_memdup2 (data, size - cut);

      LLVMFuzzerTestOneInput (copy, size - cut);
    }
}

int
main (int argc, char **argv)
{
  g_assert_cmpint (argc, ==, 2);

  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) folder = g_dir_open (argv[1], 0, &error);
  int count = 0;

  g_assert_no_error (error);
  for (const char *name; (name = g_dir_read_name (folder)) != NULL; count++)
    {
      g_autofree char *path = g_build_filename (argv[1], name, NULL);

      g_print ("%s\n", name);
      run_file (path);
    }

  g_assert_cmpint (count, >, 0);
  return 0;
}
