#include "model/editor/deletion.h"
#include "model/editor/drafts.h"
#include "model/editor/own-packs.h"
#include "support/maps.h"
#include "support/scratch.h"

/* One run of the game. */
typedef struct
{
  SwServices *services;
  SwDrafts *drafts;
  SwLibrary *library;
} Run;

static void
start (Run *run, gconstpointer data)
{
  run->services = sw_services_new ();
  run->drafts = sw_services_get (run->services, SW_TYPE_DRAFTS);
  run->library = sw_services_get (run->services, SW_TYPE_LIBRARY);
  while (!sw_library_is_loaded (run->library))
    g_main_context_iteration (NULL, TRUE);
}

static void
quit (Run *run, gconstpointer data)
{
  g_assert_finalize_object (run->services);
  sw_test_scratch_empty ();
}

static void
restart (Run *run)
{
  g_assert_finalize_object (run->services);
  start (run, NULL);
}

static guint
count_stored (Run *run)
{
  g_autoptr (GPtrArray) stored = sw_drafts_dup_stored (run->drafts);

  return stored->len;
}

static SwDraft *
retitle (SwDraft *draft, const char *title)
{
  sw_draft_edit (draft, sw_level_with_field (sw_draft_get_level (draft), SW_FIELD_TITLE, title),
                 SW_RUN_NONE);
  return draft;
}

/* A level for each letter, which is its title. All have the same board. */
static SwPackEntry *
create_pack (Run *run, const char *letters)
{
  SwPackEntry *entry = sw_own_pack_create (run->library, " Letters ");

  for (int i = 0; letters[i] != '\0'; i++)
    {
      g_autoptr (SwLevel) level = sw_test_level_from_map ("S.A");

      level->title = g_strndup (letters + i, 1);
      g_assert_true (sw_own_pack_splice (run->library, entry, i, false, level));
    }

  return entry;
}

static void
assert_titles (SwPackEntry *entry, const char *expected)
{
  const SwPack *pack = sw_pack_entry_get_pack (entry);
  g_autoptr (GString) titles = g_string_new (NULL);

  for (int i = 0; i < sw_pack_get_size (pack); i++)
    g_string_append (titles, sw_pack_get_level (pack, i)->title);

  g_assert_cmpstr (titles->str, ==, expected);
}

static SwDraft *
open_level (Run *run, SwPackEntry *entry, int index)
{
  return sw_drafts_open_level (run->drafts, sw_pack_entry_get_pack (entry), index);
}

static void
test_survive_a_restart (Run *run, gconstpointer data)
{
  sw_drafts_open_blank (run->drafts, NULL);
  retitle (sw_drafts_open_blank (run->drafts, NULL), "Earlier");
  sw_draft_undo (retitle (sw_drafts_open_blank (run->drafts, NULL), "Undone"));
  sw_draft_type (retitle (sw_drafts_open_blank (run->drafts, NULL), "Later"), "{\n\t\"map\": [");
  restart (run);

  SwDraft *latest = sw_drafts_open_latest (run->drafts);

  g_assert_cmpuint (count_stored (run), ==, 2);
  g_assert_cmpstr (sw_draft_get_level (latest)->title, ==, "Later");
  g_assert_cmpstr (sw_draft_get_typed (latest), ==, "{\n\t\"map\": [");
  g_assert_nonnull (sw_draft_get_fault (latest));

  /* Undoing all that was done since the restart must not count as having done nothing. */
  sw_draft_undo (latest);
  restart (run);
  g_assert_cmpuint (count_stored (run), ==, 2);
}

static void
test_discard_can_be_undone (Run *run, gconstpointer data)
{
  SwDraft *draft = g_object_ref (retitle (sw_drafts_open_blank (run->drafts, NULL), "Kept"));

  sw_drafts_discard (run->drafts, draft);
  sw_drafts_keep (run->drafts, draft);
  g_object_unref (draft);
  sw_drafts_discard (run->drafts, retitle (sw_drafts_open_blank (run->drafts, NULL), "Gone"));
  restart (run);
  g_assert_cmpuint (count_stored (run), ==, 1);
  g_assert_cmpstr (sw_draft_get_level (sw_drafts_open_latest (run->drafts))->title, ==, "Kept");
}

static void
test_save_follows_the_level (Run *run, gconstpointer data)
{
  SwPackEntry *entry = create_pack (run, "abc");
  SwDraft *draft = retitle (open_level (run, entry, 0), "A");

  sw_own_pack_move (run->library, entry, 0, 2);
  g_assert_true (open_level (run, entry, 2) == draft);
  restart (run);

  draft = sw_drafts_open_latest (run->drafts);
  entry = sw_drafts_find_pack (run->drafts, draft);
  g_assert_cmpstr (sw_pack_entry_get_title (entry), ==, "Letters");
  assert_titles (entry, "bca");
  g_assert_true (sw_drafts_save_to (run->drafts, draft, entry));
  assert_titles (entry, "bcA");
  restart (run);
  g_assert_cmpuint (count_stored (run), ==, 0);
}

static void
test_save_never_replaces_another_level (Run *run, gconstpointer data)
{
  SwPackEntry *entry = create_pack (run, "abb");
  SwDraft *first = retitle (open_level (run, entry, 0), "A");
  SwDraft *twin = retitle (open_level (run, entry, 2), "B");

  sw_own_pack_splice (run->library, entry, 0, true, NULL);
  sw_drafts_save_to (run->drafts, first, entry);
  assert_titles (entry, "bbA");
  sw_drafts_save_to (run->drafts, twin, entry);
  assert_titles (entry, "bBA");

  SwPackEntry *other = create_pack (run, "xy");

  sw_drafts_save_to (run->drafts, twin, other);
  assert_titles (entry, "bBA");
  assert_titles (other, "xyB");
}

static void
test_open_level_outlives_its_pack (Run *run, gconstpointer data)
{
  SwPackEntry *entry = create_pack (run, "ab");
  SwDraft *open = open_level (run, entry, 0);

  open_level (run, entry, 1);
  sw_library_remove (run->library, entry);

  /* Only an editor that is still open on a level brings it back. */
  g_assert_null (sw_draft_get_level (sw_drafts_open_latest (run->drafts))->title);
  sw_drafts_keep (run->drafts, open);
  sw_draft_undo (retitle (open, "A"));

  restart (run);
  g_assert_cmpuint (count_stored (run), ==, 1);
  g_assert_cmpstr (sw_draft_get_level (sw_drafts_open_latest (run->drafts))->title, ==, "a");
}

static void
test_other_levels_are_copied (Run *run, gconstpointer data)
{
  g_autoptr (SwPack) pack = sw_pack_new ();
  g_autoptr (SwLevel) level = sw_test_level_from_map ("S.A");

  level->id = g_strdup ("first");
  level->title = g_strdup ("First");
  sw_pack_add (pack, level);

  SwDraft *draft = sw_drafts_open_level (run->drafts, pack, 0);

  g_assert_null (sw_drafts_find_pack (run->drafts, draft));
  g_assert_null (sw_draft_get_level (draft)->id);
  g_assert_cmpstr (sw_draft_get_level (draft)->title, ==, "First (copy)");
}

static void
test_deletion_is_undone_once (Run *run, gconstpointer data)
{
  SwPackEntry *entry = create_pack (run, "abc");
  g_autoptr (SwDeletion) last = sw_deletion_new (run->library, entry, 2);
  g_autoptr (SwDeletion) first = sw_deletion_new (run->library, entry, 0);

  assert_titles (entry, "b");
  g_assert_cmpint (sw_deletion_undo (last), ==, 1);
  g_assert_cmpint (sw_deletion_undo (last), ==, -1);
  g_assert_cmpint (sw_deletion_undo (first), ==, 0);
  assert_titles (entry, "abc");
}

static void
test_full_pack (Run *run, gconstpointer data)
{
  g_autoptr (SwPack) pack = sw_pack_new ();
  g_autoptr (SwLevel) level = sw_test_level_from_map ("S.A");
  g_autoptr (SwDraft) draft = sw_draft_new (level);

  while (sw_pack_get_size (pack) < SW_MAX_PACK_LEVELS)
    sw_pack_add (pack, level);

  SwPackEntry *entry = sw_library_create (run->library, pack);

  g_assert_false (sw_drafts_save_to (run->drafts, draft, entry));
  g_assert_true (sw_pack_entry_get_pack (entry) == pack);
  g_assert_true (sw_drafts_save_to (run->drafts, open_level (run, entry, 0), entry));
}

int
main (int argc, char **argv)
{
  sw_test_scratch_open ();
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/drafts/survive-a-restart", Run, NULL, start, test_survive_a_restart, quit);
  g_test_add ("/drafts/discard-can-be-undone", Run, NULL, start, test_discard_can_be_undone, quit);
  g_test_add ("/drafts/save-follows-the-level", Run, NULL, start, test_save_follows_the_level,
              quit);
  g_test_add ("/drafts/save-never-replaces-another-level", Run, NULL, start,
              test_save_never_replaces_another_level, quit);
  g_test_add ("/drafts/open-level-outlives-its-pack", Run, NULL, start,
              test_open_level_outlives_its_pack, quit);
  g_test_add ("/drafts/other-levels-are-copied", Run, NULL, start, test_other_levels_are_copied,
              quit);
  g_test_add ("/drafts/deletion-is-undone-once", Run, NULL, start, test_deletion_is_undone_once,
              quit);
  g_test_add ("/drafts/full-pack", Run, NULL, start, test_full_pack, quit);

  const int status = g_test_run ();

  sw_test_scratch_close ();
  return status;
}
