#include "formats/text.h"

static void
test_line_has_no_breaks (void)
{
  static const char *const CASES[][2] = {
    { NULL, "" },
    { "Plain <b>text</b>", "Plain <b>text</b>" },
    { "one\r\n\r\n  two\tthree", "one two three" },
    { "one\u2028two\u2029three\vfour", "one two three four" },
    { "Indice\u00a0: 蛇", "Indice\u00a0: 蛇" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autofree char *line = sw_text_dup_line (CASES[i][0]);

      g_assert_cmpstr (line, ==, CASES[i][1]);
    }
}

static void
test_long_line_is_cut_between_characters (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < 10000; i++)
    g_string_append (text, "蛇");

  g_autofree char *line = sw_text_dup_line (text->str);

  g_assert_cmpint (g_utf8_strlen (line, -1), <, 1000);
  g_assert_true (g_str_has_suffix (line, "蛇…"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/line-has-no-breaks", test_line_has_no_breaks);
  g_test_add_func ("/text/long-line-is-cut-between-characters",
                   test_long_line_is_cut_between_characters);
  return g_test_run ();
}
