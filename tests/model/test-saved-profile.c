/* saved-profile is a data folder as version 1.0.0 left it. Every later version has to open it, so
 * never change those files: add a folder beside them. */
#include "model/progress/bookmark.h"
#include "support/profile.h"
#include "support/scratch.h"

static void
copy_folder (const char *folder)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "model/saved-profile", folder, NULL);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);

  g_assert_nonnull (dir);
  for (const char *base; (base = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *source = g_build_filename (path, base, NULL);
      g_autofree char *name = g_build_filename (folder, base, NULL);
      g_autofree char *text = NULL;

      if (g_file_get_contents (source, &text, NULL, NULL))
        sw_test_write_saved (name, text);
      else
        copy_folder (name);
    }
}

static void
test_opens (void)
{
  g_autoptr (SwTestProfile) profile = sw_test_profile_new ();

  copy_folder (".");
  sw_test_profile_restart (profile);

  SwPackEntry *entry = sw_library_find_own (sw_test_profile_get_library (profile), "saved");
  const GArray *boards = sw_pack_entry_get_boards (entry);
  const SwPlace *place = sw_bookmark_get (sw_services_get (profile->services, SW_TYPE_BOOKMARK));
  const SwRecord *records[3];

  g_assert_cmpuint (boards->len, ==, G_N_ELEMENTS (records));
  for (guint i = 0; i < G_N_ELEMENTS (records); i++)
    records[i] =
        sw_progress_find_whole (profile->progress, &g_array_index (boards, SwFingerprint, i));

  g_assert_cmpint (records[0]->stars, ==, 3);
  g_assert_cmpint (records[0]->failures, ==, 1);
  g_assert_cmpuint (records[0]->attempts->len, ==, 2);
  g_assert_cmpint (records[1]->stars, ==, 2);
  g_assert_cmpstr (records[1]->shortest->moves, ==, "RR");
  g_assert_cmpint (records[1]->shortest->help.undos, ==, 4);
  g_assert_true (sw_saved_attempts_equal (sw_record_get_unfinished (records[2]),
                                          &(SwSavedAttempt){ 12, "URR", 2, { 1, 1 } }));
  g_assert_cmpstrv (records[2]->unfinished.hinted, ((const char *[]){ "U", NULL }));
  g_assert_true (sw_place_names_pack (place, sw_pack_entry_get_pack (entry)));
  g_assert_cmpint (place->index, ==, 2);
}

int
main (int argc, char **argv)
{
  sw_test_scratch_open ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/saved-profile/opens", test_opens);

  const int status = g_test_run ();

  sw_test_scratch_close ();
  return status;
}
