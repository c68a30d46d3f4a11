#include "formats/json-token.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <json-glib/json-glib.h>
#include <math.h>
#include <string.h>

#define UNICODE_ESCAPE_LENGTH 6
#define MAX_NUMBER_LENGTH 40
#define MAX_DOUBLE_DIGITS 17

static bool
refuse_syntax (GError **error, const char *cause)
{
  return sw_format_fail (error, SW_FORMAT_ERROR_SYNTAX, "%s", cause);
}

bool
sw_json_token_refuse (const char *at, const char *expected, GError **error)
{
  const gunichar character = g_utf8_get_char (at);

  if (character == '\0')
    return refuse_syntax (error, _ ("The text ends too soon. A closing bracket may be missing."));
  if (character == '#' || (at[0] == '/' && (at[1] == '/' || at[1] == '*')))
    return refuse_syntax (error, _ ("JSON does not allow comments."));
  if (g_utf8_strchr ("'“”‘’„", -1, character) != NULL)
    return refuse_syntax (error, _ ("Keys and texts need straight double quotes (\")."));

  return refuse_syntax (error, expected);
}

/* The UTF-16 unit of a \uXXXX escape, or -1. */
static int
read_unit (const char *at)
{
  int unit = 0;

  if (at[0] != '\\' || at[1] != 'u')
    return -1;

  for (int i = 2; i < UNICODE_ESCAPE_LENGTH; i++)
    {
      if (!g_ascii_isxdigit (at[i]))
        return -1;
      unit = unit * 16 + g_ascii_xdigit_value (at[i]);
    }

  return unit;
}

static bool
is_high_surrogate (int unit)
{
  return unit >= 0xD800 && unit <= 0xDBFF;
}

static bool
is_low_surrogate (int unit)
{
  return unit >= 0xDC00 && unit <= 0xDFFF;
}

static bool
skip_escape (const char **at, SwJsonCheck check, GError **error)
{
  const char letter = (*at)[1];
  const int unit = read_unit (*at);

  if (letter != '\0' && strchr ("\"\\/bfnrt", letter) != NULL)
    {
      *at += 2;
      return true;
    }
  if (unit < 0)
    return refuse_syntax (error, _ ("JSON has no such escape. Write a backslash as \\\\."));

  /* json-glib cuts a string at a NUL, and turns half a pair into bytes that are not UTF-8. */
  if (is_high_surrogate (unit) && is_low_surrogate (read_unit (*at + UNICODE_ESCAPE_LENGTH)))
    *at += UNICODE_ESCAPE_LENGTH;
  else if (check == SW_CHECK_VALUES
           && (unit == 0 || is_high_surrogate (unit) || is_low_surrogate (unit)))
    return sw_format_fail (error, SW_FORMAT_ERROR_INVALID,
                           _ ("The escape %.6s is not a character that a text can hold."), *at);

  *at += UNICODE_ESCAPE_LENGTH;
  return true;
}

bool
sw_json_token_string (const char **at, SwJsonCheck check, GError **error)
{
  for (++*at;;)
    {
      *at += strcspn (*at, "\"\\\r\n");
      if (**at == '"')
        {
          ++*at;
          return true;
        }
      if (**at != '\\')
        return refuse_syntax (error, _ ("A text has no closing quote on its line."));
      if (!skip_escape (at, check, error))
        return false;
    }
}

static bool
skip_digits (const char **at)
{
  const char *start = *at;

  while (g_ascii_isdigit (**at))
    ++*at;

  return *at > start;
}

/* The end of the number at `at`, or NULL when JSON would not write it so. */
static const char *
find_number_end (const char *at)
{
  at += *at == '-';
  if (*at == '0')
    at++;
  else if (!skip_digits (&at))
    return NULL;

  if (*at == '.' && (at++, !skip_digits (&at)))
    return NULL;
  if (*at == 'e' || *at == 'E')
    {
      at += at[1] == '+' || at[1] == '-' ? 2 : 1;
      if (!skip_digits (&at))
        return NULL;
    }

  return g_ascii_isalnum (*at) || *at == '.' ? NULL : at;
}

static int
count_significant_digits (const char *number)
{
  int seen = 0;
  int count = 0;

  for (const char *at = number; *at != '\0' && g_ascii_tolower (*at) != 'e'; at++)
    if (g_ascii_isdigit (*at) && (seen > 0 || *at != '0'))
      {
        seen++;
        count = *at != '0' ? seen : count;
      }

  return count;
}

/* json-glib wraps or rounds any other number in silence. */
static bool
is_exact (const char *start, gsize length)
{
  if (length > MAX_NUMBER_LENGTH)
    return false;
  if (length <= MAX_DOUBLE_DIGITS && strspn (start, "-.0123456789") == length)
    return true;

  g_autofree char *number = g_strndup (start, length);

  if (strpbrk (number, ".eE") == NULL)
    return g_ascii_string_to_signed (number, 10, -G_MAXINT64, G_MAXINT64, NULL, NULL);

  return isfinite (g_ascii_strtod (number, NULL)) && errno != ERANGE
         && count_significant_digits (number) <= MAX_DOUBLE_DIGITS;
}

static bool
skip_number (const char **at, SwJsonCheck check, GError **error)
{
  const char *end = find_number_end (*at);

  if (end == NULL)
    return refuse_syntax (error, _ ("This is not a number as JSON writes them, such as 8."));
  if (check == SW_CHECK_VALUES && !is_exact (*at, (gsize) (end - *at)))
    {
      g_autofree char *number = g_strndup (*at, (gsize) (end - *at));
      g_autofree char *excerpt = sw_text_dup_excerpt (number);

      return sw_format_fail (error, SW_FORMAT_ERROR_LIMIT,
                             _ ("The number %s is too large or too long to be read exactly."),
                             excerpt);
    }

  *at = end;
  return true;
}

bool
sw_json_token_word (const char **at, SwJsonCheck check, GError **error)
{
  static const char *const WORDS[] = { "true", "false", "null" };

  if (**at == '-' || g_ascii_isdigit (**at))
    return skip_number (at, check, error);

  for (gsize i = 0; i < G_N_ELEMENTS (WORDS); i++)
    {
      const gsize length = strlen (WORDS[i]);

      if (g_ascii_strncasecmp (*at, WORDS[i], length) == 0 && !g_ascii_isalnum ((*at)[length]))
        {
          *at += length;
          return true;
        }
    }

  return sw_json_token_refuse (*at, _ ("A value is expected here. A text needs double quotes."),
                               error);
}

char *
sw_json_token_dup_key (const char *start, const char *end)
{
  const gsize length = (gsize) (end - start);
  SwText key = { start + 1, end - 1, 1 };
  g_autoptr (JsonNode) decoded = NULL;

  if (memchr (start, '\\', length) != NULL)
    {
      g_autofree char *token = g_strndup (start, length);

      decoded = json_from_string (token, NULL);
    }
  if (decoded != NULL)
    {
      key.start = json_node_get_string (decoded);
      key.end = key.start + strlen (key.start);
    }

  key = sw_text_trim (key);
  return g_ascii_strdown (key.start, key.end - key.start);
}
