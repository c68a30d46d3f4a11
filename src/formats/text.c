#include "formats/text.h"

#include <glib/gi18n.h>
#include <string.h>

#define FENCE "```"
#define FENCE_LENGTH ((gssize) sizeof FENCE - 1)
#define EXCERPT_LENGTH 40
#define LINE_LENGTH 500

enum
{
  ZERO_WIDTH_SPACE = 0x200B,
  LEFT_TO_RIGHT_MARK = 0x200E,
  RIGHT_TO_LEFT_MARK = 0x200F,
  LINE_SEPARATOR = 0x2028,
  RIGHT_TO_LEFT_OVERRIDE = 0x202E,
  LEFT_TO_RIGHT_ISOLATE = 0x2066,
  POP_DIRECTIONAL_ISOLATE = 0x2069,
  BYTE_ORDER_MARK = 0xFEFF,
};

bool
sw_text_is_blank (gunichar character)
{
  if (character <= G_MAXINT8)
    return g_ascii_isspace (character);

  return g_unichar_isspace (character) || character == BYTE_ORDER_MARK
         || character == ZERO_WIDTH_SPACE || character == LEFT_TO_RIGHT_MARK
         || character == RIGHT_TO_LEFT_MARK;
}

static SwText
text_of (const char *string)
{
  return (SwText){ string, string + strlen (string), 1 };
}

/* Of CR LF only the LF counts, so that each kind of line end counts once. */
static bool
ends_line (SwText text, const char *place)
{
  return *place == '\n' || (*place == '\r' && (place + 1 == text.end || place[1] != '\n'));
}

int
sw_text_line_at (SwText text, const char *place)
{
  int line = text.line;

  for (const char *at = text.start; at < place; at++)
    line += ends_line (text, at);

  return line;
}

int
sw_text_column_at (SwText text, const char *place)
{
  const char *start = place;

  while (start > text.start && !ends_line (text, start - 1))
    start--;

  return (int) g_utf8_strlen (start, place - start) + 1;
}

SwText
sw_text_trim (SwText text)
{
  const char *start = text.start;
  const char *end = text.end;

  while (start < end && sw_text_is_blank (g_utf8_get_char (start)))
    start = g_utf8_next_char (start);
  while (start < end && sw_text_is_blank (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);

  return (SwText){ start, end, sw_text_line_at (text, start) };
}

bool
sw_text_take_line (SwText *rest, SwText *line)
{
  const char *end = rest->start;

  if (end == rest->end)
    return false;

  while (end < rest->end && !ends_line (*rest, end))
    end++;

  *line = (SwText){ rest->start, end, rest->line++ };
  rest->start = end < rest->end ? end + 1 : end;
  return true;
}

static SwText
remove_fence (SwText text)
{
  SwText opening;

  if (text.end - text.start < 2 * FENCE_LENGTH || memcmp (text.start, FENCE, FENCE_LENGTH) != 0
      || memcmp (text.end - FENCE_LENGTH, FENCE, FENCE_LENGTH) != 0)
    return text;

  while (text.start < text.end && *text.start == '`')
    text.start++;
  while (text.start < text.end && text.end[-1] == '`')
    text.end--;

  /* A word after the opening fence names a language, unless the fence is closed within a line. */
  SwText rest = text;

  if (!sw_text_take_line (&rest, &opening) || sw_text_trim (text).end == text.end)
    return sw_text_trim (text);

  opening = sw_text_trim (opening);
  while (opening.start < opening.end && g_ascii_islower (*opening.start))
    opening.start++;

  return sw_text_trim (opening.start == opening.end ? rest : text);
}

bool
sw_text_open (SwText *text, const char *data, gssize length, GError **error)
{
  const char *start = data != NULL ? data : "";
  const SwText whole = length < 0 ? text_of (start) : (SwText){ start, start + length, 1 };
  const char *fault;

  *text = whole;
  if (!g_utf8_validate_len (whole.start, (gsize) (whole.end - whole.start), &fault))
    {
      sw_format_fail (error, SW_FORMAT_ERROR_SYNTAX,
                      _ ("This is not UTF-8 text. Save it with the UTF-8 encoding."));
      return sw_format_error_place (error, sw_text_line_at (whole, fault),
                                    sw_text_column_at (whole, fault));
    }

  *text = remove_fence (sw_text_trim (whole));
  return true;
}

bool
sw_text_require (SwText text, GError **error)
{
  if (text.start == text.end)
    return sw_format_fail (error, SW_FORMAT_ERROR_SYNTAX, _ ("It is empty."));

  return true;
}

bool
sw_text_is_word (const char *text, const char *word)
{
  /* Most comparisons are of keys that differ at once. */
  if (g_ascii_isgraph (*text) && g_ascii_tolower (*text) != g_ascii_tolower (*word))
    return false;

  const SwText bare = sw_text_trim (text_of (text));
  const gsize length = (gsize) (bare.end - bare.start);

  return length == strlen (word) && g_ascii_strncasecmp (bare.start, word, length) == 0;
}

char *
sw_text_dup_trimmed (const char *text)
{
  const SwText bare = sw_text_trim (text_of (text));

  return g_strndup (bare.start, (gsize) (bare.end - bare.start));
}

bool
sw_text_is_control (gunichar character)
{
  return g_unichar_iscntrl (character)
         || (character >= LINE_SEPARATOR && character <= RIGHT_TO_LEFT_OVERRIDE)
         || (character >= LEFT_TO_RIGHT_ISOLATE && character <= POP_DIRECTIONAL_ISOLATE);
}

static char *
dup_printable (const char *text, glong max_characters)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *printable = g_string_new (NULL);
  const char *at = valid;

  for (glong count = 0; *at != '\0' && count < max_characters; count++)
    {
      const gunichar character = g_utf8_get_char (at);

      if (sw_text_is_control (character))
        g_string_append_printf (printable, "\\u%04x", character);
      else
        g_string_append_unichar (printable, character);
      at = g_utf8_next_char (at);
    }
  if (*at != '\0')
    g_string_append (printable, "…");

  return g_string_free (printable, FALSE);
}

char *
sw_text_dup_printable (const char *text)
{
  return dup_printable (text, G_MAXLONG);
}

char *
sw_text_dup_excerpt (const char *text)
{
  return dup_printable (text, EXCERPT_LENGTH);
}

/* A space that forbids a line break, as French has before a colon, stays what it is. */
static bool
is_gap (gunichar character)
{
  const GUnicodeType type = g_unichar_type (character);

  return character == ' ' || type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR
         || type == G_UNICODE_PARAGRAPH_SEPARATOR;
}

char *
sw_text_dup_line (const char *text)
{
  GString *line = g_string_new (NULL);
  const char *at = text != NULL ? text : "";

  for (int count = 0; *at != '\0' && count < LINE_LENGTH; count++, at = g_utf8_next_char (at))
    {
      const gunichar character = g_utf8_get_char (at);

      if (!is_gap (character))
        g_string_append_unichar (line, character);
      else if (line->len > 0 && line->str[line->len - 1] != ' ')
        g_string_append_c (line, ' ');
    }
  if (*at != '\0')
    g_string_append (line, "…");

  return g_string_free (line, FALSE);
}

char *
sw_text_describe_character (gunichar character)
{
  char bytes[8] = { 0 };

  if (sw_text_is_control (character) || !g_unichar_isgraph (character))
    return g_strdup_printf ("U+%04X", character);

  g_unichar_to_utf8 (character, bytes);
  if (character <= G_MAXINT8)
    return g_strdup_printf ("“%s”", bytes);

  return g_strdup_printf ("“%s” (U+%04X)", bytes, character);
}
