#include "support/documents.h"

SwDocument *
sw_test_read (const char *text)
{
  g_autoptr (GError) error = NULL;
  SwDocument *document = sw_document_read (text, -1, "f", SW_READ_STRICT, &error);

  if (document == NULL)
    g_error ("%s\nin: %.500s", error->message, text);

  return document;
}

void
sw_test_assert_same_level (const SwLevel *found, const SwLevel *expected)
{
  const SwFingerprint found_board = sw_level_fingerprint (found);
  const SwFingerprint expected_board = sw_level_fingerprint (expected);

  g_assert_cmpstr (found_board.text, ==, expected_board.text);
  g_assert_cmpint (found->max_steps, ==, expected->max_steps);
  g_assert_cmpstr (found->id, ==, expected->id);
  g_assert_cmpstr (found->title, ==, expected->title);
  g_assert_cmpstr (found->author, ==, expected->author);
  g_assert_cmpstr (found->note, ==, expected->note);
}

void
sw_test_assert_reads_as (const char *text, const SwLevel *expected)
{
  g_autoptr (SwDocument) document = sw_test_read (text);

  g_assert_cmpint (document->kind, ==, SW_DOCUMENT_LEVEL);
  g_assert_cmpuint (document->warnings->len, ==, 0);
  sw_test_assert_same_level (sw_document_get_level (document), expected);
}

void
sw_test_assert_refused (const char *text, int line, const char *pattern)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SwDocument) document = sw_document_read (text, -1, "f", SW_READ_STRICT, &error);

  if (document != NULL)
    g_error ("Accepted: %.500s", text);
  if (!g_pattern_match_simple (pattern, error->message) || sw_format_error_get_line (error) != line)
    g_error ("Expected line %d and: %s\nfound: %s\nin: %.500s", line, pattern, error->message,
             text);
}
