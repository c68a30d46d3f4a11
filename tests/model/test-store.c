#include "formats/json-write.h"
#include "support/profile.h"
#include "support/scratch.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <utime.h>

#define NAME "things/a.json"
#define NEWER "{\"format\": 2, \"value\": \"precious\"}"

static void
save (SwTestProfile *profile, const char *name, int value)
{
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "format", SW_FORMAT_VERSION);
  json_object_set_int_member (object, "value", value);
  sw_store_save (profile->store, name, sw_json_node_take (object));
}

static bool
read_value (SwJsonValue root, gpointer value, GError **error)
{
  return sw_json_read_int (sw_json_member (root, "value"), 0, G_MAXINT, value, error);
}

static int
load (SwTestProfile *profile, const char *name, SwLoadResult expected)
{
  int value = -1;

  g_assert_cmpint (sw_store_load (profile->store, name, read_value, &value), ==, expected);
  return value;
}

static void
assert_saved (const char *name, const char *expected)
{
  g_autofree char *text = sw_test_read_saved (name);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_loads_and_lists_what_was_last_saved (void)
{
  g_autoptr (SwTestProfile) profile = sw_test_profile_new ();

  load (profile, NAME, SW_LOAD_MISSING);
  save (profile, "things/gone.json", 0);
  g_assert_true (sw_store_flush (profile->store));
  sw_store_remove (profile->store, "things/gone.json");
  save (profile, "things/b.json", 0);
  for (int i = 0; i <= 100; i++)
    save (profile, NAME, i);

  for (int run = 0; run < 2; run++)
    {
      g_auto (GStrv) names = sw_store_list (profile->store, "things");

      g_assert_cmpstrv (names, ((const char *[]){ NAME, "things/b.json", NULL }));
      g_assert_cmpint (load (profile, NAME, SW_LOAD_DONE), ==, 100);
      load (profile, "things/gone.json", SW_LOAD_MISSING);
      sw_test_profile_restart (profile);
    }
}

static void
test_damaged_files_are_set_aside_and_named (void)
{
  static const char *const DAMAGED[] = {
    "", "{\"format\": 1, \"val", "[]", "null", "\xff\xfe", "{\"value\": -1}", "{\"format\": \"x\"}",
  };
  g_autoptr (SwTestProfile) profile = sw_test_profile_new ();

  for (guint i = 0; i < G_N_ELEMENTS (DAMAGED); i++)
    {
      g_autofree char *aside =
          i == 0 ? g_strdup (NAME ".damaged") : g_strdup_printf (NAME ".damaged-%u", i + 1);

      sw_test_write_saved (NAME, DAMAGED[i]);
      load (profile, NAME, SW_LOAD_DAMAGED);
      sw_test_profile_expect_notice (profile, aside);
      save (profile, NAME, 1);
      g_assert_true (sw_store_flush (profile->store));
      g_assert_cmpint (load (profile, NAME, SW_LOAD_DONE), ==, 1);
      assert_saved (aside, DAMAGED[i]);
    }
}

static void
test_a_file_that_was_never_loaded_is_spared_too (void)
{
  g_autoptr (SwTestProfile) profile = sw_test_profile_new ();

  sw_test_write_saved ("damaged.json", "{");
  sw_test_write_saved ("newer.json", NEWER);
  sw_test_write_saved ("removed.json", NEWER);
  save (profile, "damaged.json", 1);
  save (profile, "newer.json", 1);
  sw_store_remove (profile->store, "removed.json");
  sw_test_profile_restart (profile);

  assert_saved ("damaged.json.damaged", "{");
  assert_saved ("newer.json", NEWER);
  assert_saved ("removed.json", NEWER);
}

static void
test_a_newer_file_is_never_overwritten (void)
{
  g_autoptr (SwTestProfile) profile = sw_test_profile_new ();

  sw_test_write_saved (NAME, NEWER);
  load (profile, NAME, SW_LOAD_HELD);
  sw_test_profile_expect_notice (profile, NAME " is from a newer version");
  save (profile, NAME, 7);
  sw_store_flush (profile->store);
  g_assert_cmpint (load (profile, NAME, SW_LOAD_DONE), ==, 7);
  sw_test_profile_restart (profile);
  assert_saved (NAME, NEWER);
}

static void
test_an_unreadable_file_is_left_alone (void)
{
  g_autoptr (SwTestProfile) profile = sw_test_profile_new ();

  sw_test_write_saved (NAME "/inside", "x");
  load (profile, NAME, SW_LOAD_HELD);
  sw_test_profile_expect_notice (profile, "cannot be read");
  save (profile, NAME, 7);
  sw_test_profile_restart (profile);
  assert_saved (NAME "/inside", "x");
}

/* The limit on a file's size binds root too, and cuts a write short as a full disk does. */
static void
test_a_failed_write_keeps_the_old_file_and_is_tried_again (void)
{
  g_autoptr (SwTestProfile) profile = sw_test_profile_new ();
  struct rlimit usual;

  save (profile, NAME, 1);
  g_assert_true (sw_store_flush (profile->store));

  g_autofree char *before = sw_test_read_saved (NAME);

  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 8, usual.rlim_max }));
  for (int value = 2; value <= 4; value++)
    {
      save (profile, NAME, value);
      g_assert_false (sw_store_flush (profile->store));
      sw_test_profile_expect_notice (profile, "cannot be saved");
    }
  assert_saved (NAME, before);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

  sw_test_profile_expect_notice (profile, "Saving works again");
  g_assert_cmpuint (profile->notices->len, ==, 2);
  sw_test_profile_restart (profile);
  g_assert_cmpint (load (profile, NAME, SW_LOAD_DONE), ==, 4);
}

static void
test_what_a_crash_left_is_cleared_away (void)
{
  g_autoptr (SwTestProfile) profile = sw_test_profile_new ();
  g_autofree char *stale = sw_test_dup_saved_path (NAME ".AB12CD");

  sw_test_write_saved (NAME ".AB12CD", "{");
  sw_test_write_saved (NAME ".RECENT", "{");
  g_assert_no_errno (g_utime (stale, &(struct utimbuf){ 0 }));

  g_auto (GStrv) names = sw_store_list (profile->store, "things");

  g_assert_null (names[0]);
  assert_saved (NAME ".AB12CD", NULL);
  assert_saved (NAME ".RECENT", "{");
}

int
main (int argc, char **argv)
{
  sw_test_scratch_open ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/store/last-saved", test_loads_and_lists_what_was_last_saved);
  g_test_add_func ("/store/damaged", test_damaged_files_are_set_aside_and_named);
  g_test_add_func ("/store/never-loaded", test_a_file_that_was_never_loaded_is_spared_too);
  g_test_add_func ("/store/newer", test_a_newer_file_is_never_overwritten);
  g_test_add_func ("/store/unreadable", test_an_unreadable_file_is_left_alone);
  g_test_add_func ("/store/failed-write",
                   test_a_failed_write_keeps_the_old_file_and_is_tried_again);
  g_test_add_func ("/store/leftovers", test_what_a_crash_left_is_cleared_away);

  const int status = g_test_run ();

  sw_test_scratch_close ();
  return status;
}
