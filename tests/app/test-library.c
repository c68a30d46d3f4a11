#include "formats/document.h"
#include "formats/stored-pack.h"
#include "formats/write.h"
#include "model/editor/own-packs.h"
#include "model/library/filter.h"
#include "model/library/import.h"
#include "model/progress/bookmark.h"
#include "support/maps.h"
#include "support/profile.h"
#include "support/scratch.h"

#include <string.h>

#define A "{\"title\": \"Café Crème\", \"map\": [\"S.A\"]}"
#define B "{\"title\": \"The long way\", \"map\": [\"S..A\", \"....\"]}"
#define C "{\"map\": [\"S....A\"]}"
#define PACK(details, levels) "{" details ", \"levels\": [" levels "]}"
#define MINE "\"id\": \"../../x\", \"title\": \"<b>/Mine\""

static SwImport
import (SwTestProfile *profile, const char *text, SwImportKind expected)
{
  g_autoptr (SwDocument) document = sw_document_read (text, -1, NULL, SW_READ_STRICT, NULL);
  SwImport result =
      sw_library_import (sw_test_profile_get_library (profile), document->pack, "file");

  g_assert_cmpint (result.kind, ==, expected);
  g_clear_pointer (&result.replaced.pack, sw_pack_unref);
  return result;
}

static void
assert_own (SwTestProfile *profile, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  sw_test_profile_restart (profile);

  GListModel *own = sw_library_get_own (sw_test_profile_get_library (profile));

  for (guint i = 0; i < g_list_model_get_n_items (own); i++)
    {
      g_autoptr (SwPackEntry) entry = g_list_model_get_item (own, i);

      g_string_append_printf (text, "%s:%d ", sw_pack_entry_get_title (entry),
                              sw_pack_get_size (sw_pack_entry_get_pack (entry)));
    }

  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

static void
play (SwTestProfile *profile, SwPackEntry *entry, int index, const char *script)
{
  g_autoptr (SwPlaylist) playlist = sw_playlist_new (sw_pack_entry_get_pack (entry), index);

  sw_test_profile_play (profile, sw_playlist_get_level (playlist), script);
  sw_bookmark_set (sw_services_get (profile->services, SW_TYPE_BOOKMARK), playlist);
}

static void
test_a_newer_copy_keeps_records_and_the_players_name (void)
{
  g_autoptr (SwTestProfile) profile = sw_test_profile_new ();
  SwPackEntry *entry = import (profile, PACK (MINE, A "," B), SW_IMPORT_ADDED).entry;

  play (profile, entry, 0, "RR");
  play (profile, entry, 1, "RRR");
  import (profile, PACK (MINE, A "," B), SW_IMPORT_KNOWN);
  sw_library_rename (sw_test_profile_get_library (profile), entry, "Kept");
  assert_own (profile, "Kept:2");

  entry = import (profile, PACK (MINE, C "," C "," A), SW_IMPORT_UPDATED).entry;
  sw_progress_get_record (profile->progress, sw_pack_get_level (sw_pack_entry_get_pack (entry), 2));
  g_assert_cmpint (sw_standing_get_stars (profile->progress, entry, 2), ==, 3);
  g_assert_cmpint (sw_standing_in_pack (profile->progress, entry).stars, ==, 3);
  assert_own (profile, "Kept:3");
}

static void
test_an_unrelated_pack_replaces_nothing (void)
{
  g_autoptr (SwTestProfile) profile = sw_test_profile_new ();

  import (profile, "[" A "]", SW_IMPORT_ADDED);
  import (profile, "[" B "]", SW_IMPORT_ADDED);
  import (profile, "[" B "," C "]", SW_IMPORT_UPDATED);
  import (profile, PACK ("\"id\": 1, \"title\": \"One\"", A), SW_IMPORT_ADDED);
  import (profile, PACK ("\"id\": 1, \"title\": \"Another\"", B), SW_IMPORT_ADDED);
  import (profile, PACK ("\"id\": 1, \"title\": \"One\"", C "," C), SW_IMPORT_UPDATED);

  g_autoptr (GPtrArray) entries = sw_library_dup_entries (sw_test_profile_get_library (profile));
  g_autofree char *shipped = sw_write_pack_to_fit (sw_pack_entry_get_pack (entries->pdata[0]));

  import (profile, shipped, SW_IMPORT_KNOWN);
  assert_own (profile, "file:1 file:2 One:2 Another:1");
}

static void
test_an_import_spares_the_players_edits (void)
{
  g_autoptr (SwTestProfile) profile = sw_test_profile_new ();
  g_autoptr (SwLevel) made = sw_test_level_from_map ("S......A");
  SwLibrary *library = sw_test_profile_get_library (profile);
  SwPackEntry *entry = import (profile, PACK (MINE, A), SW_IMPORT_ADDED).entry;

  g_assert_true (sw_own_pack_splice (library, entry, 1, false, made));
  sw_library_rename (library, entry, "Edited");
  assert_own (profile, "Edited:2");

  import (profile, PACK (MINE, A), SW_IMPORT_ADDED);
  import (profile, PACK (MINE, A "," B "," C), SW_IMPORT_UPDATED);
  assert_own (profile, "Edited:2 <b>/Mine:3");
}

static void
test_remove_and_restore (void)
{
  g_autoptr (SwTestProfile) profile = sw_test_profile_new ();
  SwLibrary *library = sw_test_profile_get_library (profile);
  g_autoptr (SwPack) empty = sw_pack_new ();
  g_autoptr (SwPackEntry) first =
      g_object_ref (import (profile, PACK (MINE, A), SW_IMPORT_ADDED).entry);

  sw_library_create (library, empty);
  sw_library_remove (library, import (profile, "[" B "]", SW_IMPORT_ADDED).entry);
  sw_library_remove (library, first);
  g_assert_true (sw_store_flush (profile->store));
  sw_library_restore (library, first);
  assert_own (profile, "<b>/Mine:1 Untitled Pack:0");
}

static void
test_single_levels_are_kept_once (void)
{
  static const char *const MAPS[] = { "S.A", "S..A", "S.A" };
  g_autoptr (SwTestProfile) profile = sw_test_profile_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (MAPS); i++)
    {
      g_autoptr (SwLevel) level = sw_test_level_from_map (MAPS[i]);

      sw_library_import_level (sw_test_profile_get_library (profile), level);
    }

  assert_own (profile, "Imported Levels:2");
}

static void
import_level (SwLibrary *library, const char *text)
{
  g_autoptr (SwDocument) document = sw_document_read (text, -1, NULL, SW_READ_STRICT, NULL);

  sw_library_import_level (library, sw_document_get_level (document));
}

static void
test_a_single_level_costs_no_other (void)
{
  g_autoptr (SwTestProfile) profile = sw_test_profile_new ();
  SwLibrary *library = sw_test_profile_get_library (profile);

  import_level (library, A);
  import_level (library, "S . A");
  import_level (library, "{\"id\": 1, \"map\": [\"S..A\"]}");
  import_level (library, "{\"id\": 1, \"map\": [\"S...A\"]}");

  const SwPack *pack = sw_pack_entry_get_pack (sw_library_find_own (library, "imported-levels"));

  g_assert_cmpstr (sw_pack_get_level (pack, 0)->title, ==, "Café Crème");
  import (profile, PACK ("\"id\": \"imported-levels\"", A), SW_IMPORT_ADDED);
  assert_own (profile, "Imported Levels:3 file:1");
}

static void
test_a_level_is_kept_without_waiting_for_the_packs (void)
{
  g_autoptr (SwTestProfile) profile = sw_test_profile_new ();

  import_level (sw_test_profile_get_library (profile), A);
  sw_test_profile_restart (profile);

  SwLibrary *library = sw_services_get (profile->services, SW_TYPE_LIBRARY);

  import_level (library, B);
  g_assert_false (sw_library_is_loaded (library));
  assert_own (profile, "Imported Levels:2");
}

static void
test_a_damaged_pack_spares_the_others (void)
{
  g_autoptr (SwTestProfile) profile = sw_test_profile_new ();

  sw_test_write_saved ("packs/1.json", PACK (MINE, A ", {}"));
  sw_test_write_saved ("packs/2.json", PACK ("\"format\": 2", A));
  sw_test_write_saved ("packs/3.json", PACK (MINE, B));
  assert_own (profile, "<b>/Mine:1");
  sw_test_profile_expect_notice (profile, "packs/1.json.damaged");
  sw_test_profile_expect_notice (profile, "packs/2.json is from a newer version");
}

/* As maps these would take far more than a file may hold. */
static void
test_a_pack_of_large_boards_can_be_opened_again (void)
{
  g_autoptr (SwPack) pack = sw_pack_new ();
  g_autoptr (SwLevel) level = sw_level_new ((SwGrid){ SW_MAX_SIDE, SW_MAX_SIDE });

  sw_level_set_tile (level, 1, SW_TILE_APPLE);
  while (pack->levels->len <= SW_MAX_FILE_BYTES / SW_MAX_CELLS / 2)
    sw_pack_add (pack, level);

  g_autofree char *text = sw_write_pack_to_fit (pack);
  g_autoptr (SwDocument) document = sw_document_read (text, -1, NULL, SW_READ_STRICT, NULL);

  g_assert_nonnull (document);
  g_assert_cmpuint (document->pack->levels->len, ==, pack->levels->len);
}

static void
assert_shown (SwLevelFilter *filter, const char *search, SwShow show, const char *expected)
{
  g_autoptr (GArray) shown = sw_level_filter_apply (filter, search, show);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < shown->len; i++)
    g_string_append_printf (text, "%d", g_array_index (shown, int, i));
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_search_and_filters (void)
{
  g_autoptr (SwTestProfile) profile = sw_test_profile_new ();
  SwPackEntry *entry = import (profile, "[" A "," B "," C "]", SW_IMPORT_ADDED).entry;
  g_autoptr (SwLevelFilter) filter = sw_level_filter_new (profile->progress, entry);

  play (profile, entry, 0, "RR");
  play (profile, entry, 1, "DRRRU");
  assert_shown (filter, "", SW_SHOW_ALL, "012");
  assert_shown (filter, "", SW_SHOW_UNSOLVED, "2");
  assert_shown (filter, " ", SW_SHOW_IMPERFECT, "12");
  assert_shown (filter, "CREME  cafÉ", SW_SHOW_ALL, "0");
  assert_shown (filter, "2", SW_SHOW_ALL, "1");
  assert_shown (filter, "level", SW_SHOW_ALL, "2");
  assert_shown (filter, "way", SW_SHOW_UNSOLVED, "");
}

static void
assert_next (SwTestProfile *profile, const char *pack, int index)
{
  g_autoptr (SwPlaylist) next = sw_standing_dup_next (profile->services);

  g_assert_cmpstr (sw_playlist_get_pack (next)->title, ==, pack);
  g_assert_cmpint (sw_playlist_get_index (next), ==, index);
}

static void
test_continue (void)
{
  g_autoptr (SwTestProfile) profile = sw_test_profile_new ();
  g_autoptr (SwLevel) stray = sw_test_level_from_map ("S.....A");
  SwPackEntry *entry = import (profile, "[" A "," B "," C "]", SW_IMPORT_ADDED).entry;

  assert_next (profile, "First Steps", 0);
  play (profile, entry, 1, "R");
  assert_next (profile, "file", 1);
  import (profile, "[" B "," A "," C "]", SW_IMPORT_UPDATED);
  assert_next (profile, "file", 0);
  play (profile, entry, 1, "RR");
  assert_next (profile, "file", 2);
  play (profile, entry, 2, "RRRRR");
  assert_next (profile, "file", 0);
  play (profile, entry, 0, "RR");
  assert_next (profile, "First Steps", 0);
  sw_test_profile_play (profile, stray, "R");
  sw_test_profile_restart (profile);
  assert_next (profile, NULL, 0);
}

int
main (int argc, char **argv)
{
  sw_test_scratch_open ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/library/newer-copy", test_a_newer_copy_keeps_records_and_the_players_name);
  g_test_add_func ("/library/unrelated", test_an_unrelated_pack_replaces_nothing);
  g_test_add_func ("/library/edited", test_an_import_spares_the_players_edits);
  g_test_add_func ("/library/remove", test_remove_and_restore);
  g_test_add_func ("/library/single-levels", test_single_levels_are_kept_once);
  g_test_add_func ("/library/single-spares", test_a_single_level_costs_no_other);
  g_test_add_func ("/library/single-early", test_a_level_is_kept_without_waiting_for_the_packs);
  g_test_add_func ("/library/damaged", test_a_damaged_pack_spares_the_others);
  g_test_add_func ("/library/large-boards", test_a_pack_of_large_boards_can_be_opened_again);
  g_test_add_func ("/library/filter", test_search_and_filters);
  g_test_add_func ("/library/continue", test_continue);

  const int status = g_test_run ();

  sw_test_scratch_close ();
  return status;
}
