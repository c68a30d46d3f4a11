#include "formats/write.h"
#include "support/documents.h"

#include <glib/gstdio.h>
#include <string.h>

#define LEVEL "{\"map\": [\"S.A\"]}"

static const char MIXED_PACK[] = "{\"colour\": 1, \"title\": \"Mixed\", \"Levels\": [\n"
                                 "{\"id\": \"a\", \"map\": [\"SA\"], \"tip\": 1},\n"
                                 "{\"id\": \"b\", \"title\": \"Bare\",\n\"map\": [\"S.\"]},\n"
                                 "{\"id\": \"c\", \"ID\": \"d\"},\n"
                                 "7,\n" LEVEL "]}";

static SwDocumentKind
kind_of (const char *text)
{
  g_autoptr (SwDocument) document = sw_test_read (text);

  g_assert_cmpint (sw_pack_get_size (document->pack), ==, document->entries->len);
  g_assert_true ((document->replay != NULL) == (document->kind == SW_DOCUMENT_PUZZLE_REPLAY));
  return document->kind;
}

static void
test_kinds (void)
{
  g_assert_cmpint (kind_of ("S.A"), ==, SW_DOCUMENT_LEVEL);
  g_assert_cmpint (kind_of (LEVEL), ==, SW_DOCUMENT_LEVEL);
  g_assert_cmpint (kind_of ("{\"kind\": \"maze\", \"map\": \"SA\"}"), ==, SW_DOCUMENT_LEVEL);
  g_assert_cmpint (kind_of ("[" LEVEL "]"), ==, SW_DOCUMENT_PACK);
  g_assert_cmpint (kind_of ("{\" LEVELS\": [" LEVEL "]}"), ==, SW_DOCUMENT_PACK);
  g_assert_cmpint (kind_of ("{\"level\": " LEVEL ", \"moves\": \"R\"}"), ==,
                   SW_DOCUMENT_PUZZLE_REPLAY);
  g_assert_cmpint (kind_of ("{\"turns\": \"R4\"}"), ==, SW_DOCUMENT_CLASSIC_REPLAY);
  sw_test_assert_refused ("{\"kind\": \"chess\"}", 1, "*kind: *puzzle, classic*");
}

static void
test_bad_packs (void)
{
  sw_test_assert_refused ("[]", 1, "*no levels*");
  sw_test_assert_refused ("{\"levels\": []}", 1, "*no levels*");
  sw_test_assert_refused ("{\"title\": \"T\", \"levels\": null}", 1, "*no levels*");
  sw_test_assert_refused ("{\n\"levels\": " LEVEL "}", 2, "*levels: A list*");
  sw_test_assert_refused ("{\"levels\": [\n" LEVEL "\n],\n\"title\": {}}", 4, "*title: A text*");
  sw_test_assert_refused ("{\"levels\": [{}],\n\"format\": 2}", 2, "*newer version*");
  sw_test_assert_refused ("[{},\n{,}]", 2, "f: level 2: line 2, column 2: A key*");
  sw_test_assert_refused ("[{}\n{}]", 2, "f: line 2, column 1: A comma*");
  sw_test_assert_refused (MIXED_PACK, 4, "f: level 2 “Bare”: line 4: map: There is no apple*");
}

static void
test_skipping_bad_levels (void)
{
  static const char *const ERRORS[] = {
    NULL,
    "f: level 2 “Bare”: line 4: map: *",
    "f: level 3: line 5: *twice*",
    "f: level 4: line 6: An object*",
    NULL,
  };
  g_autoptr (SwDocument) document =
      sw_document_read (MIXED_PACK, -1, "f", SW_READ_SKIP_BAD_LEVELS, NULL);
  const SwDocumentEntry *entries = &g_array_index (document->entries, SwDocumentEntry, 0);

  g_assert_cmpstr (document->pack->title, ==, "Mixed");
  g_assert_cmpint (sw_pack_get_size (document->pack), ==, 2);
  g_assert_cmpuint (document->errors->len, ==, 3);
  g_assert_cmpuint (document->entries->len, ==, G_N_ELEMENTS (ERRORS));
  for (gsize i = 0; i < G_N_ELEMENTS (ERRORS); i++)
    g_assert_true (ERRORS[i] == NULL ? entries[i].level != NULL && entries[i].error == NULL
                                     : g_pattern_match_simple (ERRORS[i], entries[i].error));

  g_assert_cmpstr (entries[1].id, ==, "b");
  g_assert_cmpuint (document->warnings->len, ==, 2);
  g_assert_cmpuint (entries[0].n_warnings, ==, 1);
  g_assert_true (g_str_has_prefix (g_ptr_array_index (document->warnings, entries[0].first_warning),
                                   "f: level 1 “a”: line 2: tip:"));
}

static char *
dup_list (const char *item, int count)
{
  GString *text = g_string_new ("[");

  for (int i = 0; i < count; i++)
    g_string_append_c (g_string_append (text, item), i + 1 < count ? ',' : ']');

  return g_string_free (text, FALSE);
}

static void
test_limits (void)
{
  g_autofree char *full = dup_list (LEVEL, SW_MAX_PACK_LEVELS);
  g_autofree char *over = dup_list (LEVEL, SW_MAX_PACK_LEVELS + 1);
  g_autofree char *vast = dup_list ("{}", (int) (SW_MAX_FILE_BYTES - 1) / 3);
  g_autofree char *padded = g_strnfill (SW_MAX_FILE_BYTES + 1, '\n');
  g_autoptr (SwDocument) document = sw_test_read (full);

  g_assert_cmpint (sw_pack_get_size (document->pack), ==, SW_MAX_PACK_LEVELS);
  sw_test_assert_refused (over, 0, "*too many levels*10000*");
  sw_test_assert_refused (vast, 0, "*too many levels*10000*");

  padded[1] = 'S';
  padded[2] = 'A';
  sw_test_assert_refused (padded, 0, "*8 MiB*");
  g_assert_cmpint (kind_of (padded + 1), ==, SW_DOCUMENT_LEVEL);
}

static void
test_pack_round_trip (void)
{
  static const char TEXT[] = "{\n  \"format\": 1,\n  \"id\": \"i\",\n  \"title\": \"t\",\n"
                             "  \"author\": \"a\",\n  \"note\": \"n\",\n  \"levels\": [\n    {\n"
                             "      \"map\": [\n        \"S .\",\n        \"# A\"\n      ]\n"
                             "    },\n    {\n      \"startDir\": \"up\",\n      \"map\": [\n"
                             "        \"S A\"\n      ]\n    }\n  ]\n}\n";
  g_autoptr (SwDocument) first = sw_test_read (TEXT);
  g_autofree char *coordinates = sw_write_pack (first->pack, SW_FORM_COORDINATES);
  g_autoptr (SwDocument) second = sw_test_read (coordinates);
  g_autofree char *maps = sw_write_pack (second->pack, SW_FORM_MAP);

  g_assert_null (strstr (coordinates, "\"map\""));
  g_assert_cmpstr (maps, ==, TEXT);
}

static void
check_load_fails (GFile *file, GCancellable *cancellable, GQuark domain, int code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (sw_document_load (file, SW_READ_STRICT, cancellable, &error));
  g_assert_error (error, domain, code);
  g_assert_true (g_str_has_prefix (error->message, "a\\u000a\uFFFD.json: "));
  g_assert_cmpint (sw_format_error_get_line (error), ==, 0);
}

static void
test_files (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "a\n\xFF.json", NULL);
  g_autofree char *large = g_strnfill (SW_MAX_FILE_BYTES + 1, ' ');
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  check_load_fails (file, NULL, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_assert_no_errno (g_mkdir (path, 0700));
  check_load_fails (file, NULL, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY);
  g_assert_no_errno (g_rmdir (path));
  g_assert_true (g_file_set_contents (path, "", -1, NULL));
  check_load_fails (file, NULL, SW_FORMAT_ERROR, SW_FORMAT_ERROR_SYNTAX);
  g_assert_true (g_file_set_contents (path, large, -1, NULL));
  check_load_fails (file, NULL, SW_FORMAT_ERROR, SW_FORMAT_ERROR_LIMIT);
  g_assert_true (g_file_set_contents (path, LEVEL, -1, NULL));

  g_autoptr (SwDocument) document = sw_document_load (file, SW_READ_STRICT, cancellable, NULL);

  g_assert_cmpint (sw_document_get_level (document)->grid.cols, ==, 3);
  g_cancellable_cancel (cancellable);
  check_load_fails (file, cancellable, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (g_rmdir (folder));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_test_add_func ("/document/kinds", test_kinds);
  g_test_add_func ("/document/bad-packs", test_bad_packs);
  g_test_add_func ("/document/skipping-bad-levels", test_skipping_bad_levels);
  g_test_add_func ("/document/limits", test_limits);
  g_test_add_func ("/document/pack-round-trip", test_pack_round_trip);
  g_test_add_func ("/document/files", test_files);
  return g_test_run ();
}
