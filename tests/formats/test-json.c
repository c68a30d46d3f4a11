#include "formats/json-write.h"
#include "formats/json.h"
#include "support/documents.h"

#include <string.h>

static SwJson *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  SwJson *json = sw_json_new (text, -1, &error);

  g_assert_no_error (error);
  return json;
}

static void
test_syntax (void)
{
  sw_test_assert_refused ("{\"a\": 1,\n}", 1, "f: line 1, column 8: *comma before a closing*");
  sw_test_assert_refused ("{\r\"é\" 1}", 2, "f: line 2, column 5: *colon*");
  sw_test_assert_refused ("{\"a\": 1\r\n\"b\": 2}", 2, "*A comma or “}”*");
  sw_test_assert_refused ("[{}\n{}]", 2, "*A comma or “]”*");
  sw_test_assert_refused ("{\"a\": [1,\n2", 2, "*ends too soon*");
  sw_test_assert_refused ("{a: 1}", 1, "*key in double quotes*");
  sw_test_assert_refused ("{'a': 1}", 1, "*straight double quotes*");
  sw_test_assert_refused ("{“a”: 1}", 1, "*straight double quotes*");
  sw_test_assert_refused ("{\"a\": up}", 1, "*A text needs double quotes*");
  sw_test_assert_refused ("{\"a\": \"b\n\"}", 1, "*no closing quote*");
  sw_test_assert_refused ("{\"a\": \"\\q\"}", 1, "*no such escape*");
  sw_test_assert_refused ("// a\n{}", 1, "*comments*");
  sw_test_assert_refused ("{\n/* a */}", 2, "*comments*");
  sw_test_assert_refused ("{}\n{}", 2, "*More text follows*");
  sw_test_assert_refused ("var x = {};", 1, "*A value is expected*");
  sw_test_assert_refused ("{\"a\":\n\"\xE9\"}", 2, "*UTF-8*");
}

static void
test_nul_bytes (void)
{
  static const char UTF16[] = "{\0}\0";
  g_autoptr (GError) error = NULL;

  g_assert_null (sw_json_new (UTF16, sizeof UTF16 - 1, &error));
  g_assert_nonnull (strstr (error->message, "UTF-8"));
}

static void
test_values_that_would_be_bent (void)
{
  static const char *const CASES[][2] = {
    { "010", "*not a number*" },
    { "0x10", "*not a number*" },
    { "8.", "*not a number*" },
    { "-", "*not a number*" },
    { "9223372036854775808", "*exactly*" },
    { "18446744073709551624", "*exactly*" },
    { "-18446744073709551624", "*exactly*" },
    { "1e999", "*exactly*" },
    { "1e-999", "*exactly*" },
    { "8.00000000000000000001", "*exactly*" },
    { "\"a\\u0000b\"", "*\\u0000*" },
    { "\"\\udc00\"", "*\\udc00*" },
    { "\"\\ud83cx\"", "*\\ud83c*" },
    { "\"\033\"", "*control character*\\u001b*" },
    { "\"\\377\"", "*escape*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autofree char *level = g_strdup_printf ("{\n\"a\": %s}", CASES[i][0]);
      g_autofree char *pack = g_strdup_printf ("[\n%s]", level);

      sw_test_assert_refused (level, 2, CASES[i][1]);
      sw_test_assert_refused (pack, 3, CASES[i][1]);
    }
}

static void
test_equal_keys (void)
{
  sw_test_assert_refused ("{\"a\": 1, \"b\": 2,\n\"a\": 1}", 2, "*“a” is given twice*");
  sw_test_assert_refused ("{\"cols\": 1,\n\" COLS\": 1}", 2, "*“cols” is given twice*");
  sw_test_assert_refused ("{\"a\": 1,\n\"\\u0041\\t\": 1}", 2, "*“a” is given twice*");
  sw_test_assert_refused ("{\"levels\": [{}],\n\"Levels\": []}", 2, "*“levels” is given twice*");
  sw_json_free (parse ("{\"a\": {\"a\": 1, \"b\": 1}, \"b\": {\"a\": 1}}"));
}

static char *
nest (gsize depth)
{
  g_autofree char *opening = g_strnfill (depth, '[');
  g_autofree char *closing = g_strnfill (depth, ']');

  return g_strconcat (opening, closing, NULL);
}

static void
test_size_limits (void)
{
  g_autofree char *within = nest (SW_MAX_NESTING);
  g_autofree char *beyond = nest (SW_MAX_NESTING + 1);
  g_autofree char *vast = nest (1000000);
  g_autoptr (GString) wide = g_string_new ("{\"a\": [0");

  sw_json_free (parse (within));
  sw_test_assert_refused (beyond, 1, "*nesting*32*");
  sw_test_assert_refused (vast, 1, "*nesting*32*");

  for (int i = 0; i < SW_MAX_JSON_VALUES; i++)
    g_string_append (wide, ",{}");
  sw_test_assert_refused (g_string_append (wide, "]}")->str, 1, "*too many values*");
}

static bool
read_int (const char *text, int *number)
{
  g_autoptr (SwJson) json = parse (text);

  return sw_json_read_int (sw_json_root (json), -10, 100, number, NULL);
}

static void
test_whole_numbers (void)
{
  static const char *const EIGHTS[] = { "8",         "8.0",   "8.000000000000000000000",
                                        "0.8e1",     "80E-1", "\"8\"",
                                        "\" 8.0 \"", "\"08\"" };
  static const char *const OTHERS[] = { "8.5",   "\"8.5\"", "\"8x\"",    "\"\"", "\"0x8\"",
                                        "true",  "[8]",     "{}",        "101",  "-11",
                                        "1e300", "\"-\"",   "4294967304" };
  int number = 3;

  g_assert_true (read_int ("null", &number));
  for (gsize i = 0; i < G_N_ELEMENTS (OTHERS); i++)
    g_assert_false (read_int (OTHERS[i], &number));
  g_assert_cmpint (number, ==, 3);

  for (gsize i = 0; i < G_N_ELEMENTS (EIGHTS); i++)
    {
      number = 0;
      g_assert_true (read_int (EIGHTS[i], &number));
      g_assert_cmpint (number, ==, 8);
    }
}

static void
test_other_types (void)
{
  g_autoptr (SwJson) json = parse ("{\"Seed\": \"18446744073709551615\", \"on\u00A0\": TRUE, "
                                   "\"off\": \" False\", \"x\": -1, \"at\": \"2026-03-31\"}");
  const SwJsonValue root = sw_json_root (json);
  g_autoptr (GDateTime) date = NULL;
  guint64 seed = 0;
  bool truth = false;
  double real = 0;

  g_assert_true (sw_json_read_uint64 (sw_json_member (root, "seed"), &seed, NULL));
  g_assert_false (sw_json_read_uint64 (sw_json_member (root, "x"), &seed, NULL));
  g_assert_cmpuint (seed, ==, G_MAXUINT64);
  g_assert_true (sw_json_read_bool (sw_json_member (root, "on"), &truth, NULL) && truth);
  g_assert_true (sw_json_read_bool (sw_json_member (root, "off"), &truth, NULL) && !truth);
  g_assert_false (sw_json_read_double (sw_json_member (root, "x"), 0, 1, &real, NULL));
  g_assert_true (sw_json_read_double (sw_json_member (root, "x"), -1, 1, &real, NULL));
  g_assert_cmpfloat (real, ==, -1);
  g_assert_false (sw_json_read_date (sw_json_member (root, "off"), &date, NULL));
  g_assert_true (sw_json_read_date (sw_json_member (root, "at"), &date, NULL));
  g_assert_cmpint (g_date_time_get_day_of_month (date), ==, 31);
}

static void
test_places (void)
{
  g_autoptr (SwJson) json = parse ("\n{\"a,[\": \"}\\\"\",\n\"x\": [[], {\"B\": 1}],\n"
                                   "\"list\": [\n[1, 2],\n{\"a\": {},\n\" B\": 3}]}");
  const SwJsonValue item = sw_json_element (sw_json_member (sw_json_root (json), "list"), 1);
  g_autoptr (GError) present = NULL;
  g_autoptr (GError) absent = NULL;

  sw_json_fail (sw_json_member (item, "b"), &present, "Bad.");
  sw_json_require (sw_json_member (item, "c"), &absent);
  g_assert_cmpstr (present->message, ==, "line 7: list[1].B: Bad.");
  g_assert_cmpstr (absent->message, ==, "line 6: list[1].c: This value is missing.");

  g_autoptr (GError) copy = g_error_copy (present);

  g_assert_cmpint (sw_format_error_get_line (copy), ==, 7);
}

static void
test_writing (void)
{
  static const char LINE[] = "{\"z\": \"\\\"\\\\\\n\\u001f\\u009b\\u202e é🍎\", \"a\": [0.1, "
                             "0.30000000000000004, -3], \"cells\": [{\"y\": 1}, {\"y\": 2}], "
                             "\"rows\": [\"a\", null, true], \"none\": []}";
  g_autoptr (SwJson) json = parse (LINE);
  g_autofree char *line = sw_json_write_line (sw_json_root (json).node);
  g_autofree char *text = sw_json_write (sw_json_root (json).node);

  g_assert_cmpstr (line, ==, LINE);
  g_assert_true (g_str_has_suffix (text, "  \"a\": [0.1, 0.30000000000000004, -3],\n"
                                         "  \"cells\": [\n    {\"y\": 1}, {\"y\": 2}\n  ],\n"
                                         "  \"rows\": [\n    \"a\",\n    null,\n    true\n  ],\n"
                                         "  \"none\": []\n}\n"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/json/syntax", test_syntax);
  g_test_add_func ("/json/nul-bytes", test_nul_bytes);
  g_test_add_func ("/json/values-that-would-be-bent", test_values_that_would_be_bent);
  g_test_add_func ("/json/equal-keys", test_equal_keys);
  g_test_add_func ("/json/size-limits", test_size_limits);
  g_test_add_func ("/json/whole-numbers", test_whole_numbers);
  g_test_add_func ("/json/other-types", test_other_types);
  g_test_add_func ("/json/places", test_places);
  g_test_add_func ("/json/writing", test_writing);
  return g_test_run ();
}
