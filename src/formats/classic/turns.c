#include "formats/classic/turns.h"

#include "formats/text.h"

#include <glib/gi18n.h>

#define DECIMAL 10

static const char *
skip_separators (const char *text)
{
  while (*text == ',' || (*text != '\0' && sw_text_is_blank (g_utf8_get_char (text))))
    text = g_utf8_next_char (text);

  return text;
}

/* Reads one turn and moves `text` past it. A count too large for any game is cut to just that. */
static bool
read_turn (const char **text, SwDirection *move, int *count, GError **error)
{
  if (!sw_direction_from_letter (g_ascii_toupper (**text), move))
    {
      g_autofree char *found = sw_text_describe_character (g_utf8_get_char (*text));

      return sw_format_fail (error, SW_FORMAT_ERROR_INVALID,
                             _ ("A turn starts with U, R, D or L, not with %s."), found);
    }

  const char *digits = ++*text;

  for (*count = 0; g_ascii_isdigit (**text); ++*text)
    *count = MIN (*count * DECIMAL + g_ascii_digit_value (**text), SW_CLASSIC_MAX_STEPS + 1);

  if (*text == digits)
    *count = 1;

  return *count > 0
         || sw_format_fail (error, SW_FORMAT_ERROR_INVALID, _ ("A turn has at least one step."));
}

static bool
make_turn (SwClassicReplay *replay, SwDirection move, int count, GError **error)
{
  if (replay->state.steps + count > SW_CLASSIC_MAX_STEPS)
    return sw_format_fail (error, SW_FORMAT_ERROR_LIMIT,
                           _ ("The game has more steps than the limit of %d."),
                           SW_CLASSIC_MAX_STEPS);

  for (int i = 0; i < count; i++)
    {
      const SwOutcome outcome = sw_classic_replay_step (replay, move);

      if (outcome == SW_OUTCOME_REVERSED)
        return sw_format_fail (error, SW_FORMAT_ERROR_INVALID,
                               _ ("Step %d turns the snake straight back."),
                               replay->state.steps + 1);
      if (outcome == SW_OUTCOME_OVER)
        return sw_format_fail (error, SW_FORMAT_ERROR_INVALID,
                               _ ("Step %d comes after the end of the game."),
                               replay->state.steps + 1);
    }

  return true;
}

bool
sw_turns_read (const char *text, SwClassicReplay *replay, GError **error)
{
  for (text = skip_separators (text); *text != '\0'; text = skip_separators (text))
    {
      SwDirection move = SW_UP;
      int count = 0;

      if (!read_turn (&text, &move, &count, error) || !make_turn (replay, move, count, error))
        return false;
    }

  return true;
}

static void
append_count (GString *text, int count)
{
  if (count >= DECIMAL)
    append_count (text, count / DECIMAL);
  g_string_append_c (text, (char) ('0' + count % DECIMAL));
}

char *
sw_turns_write (const char *moves)
{
  GString *text = g_string_new (NULL);

  while (*moves != '\0')
    {
      int count = 1;

      while (moves[count] == *moves)
        count++;

      g_string_append_c (text, *moves);
      if (count > 1)
        append_count (text, count);
      moves += count;
    }

  return g_string_free (text, FALSE);
}
