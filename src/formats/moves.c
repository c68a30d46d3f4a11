#include "formats/moves.h"

#include "formats/text.h"

#include <glib/gi18n.h>

static bool
read_direction (gunichar character, SwDirection *move)
{
  static const char *const ARROWS[SW_N_DIRECTIONS] = { "↑", "→", "↓", "←" };

  SW_FOR_EACH_DIRECTION (candidate)
    if (character == g_utf8_get_char (ARROWS[candidate]))
      {
        *move = candidate;
        return true;
      }

  return character <= G_MAXINT8
         && sw_direction_from_letter (g_ascii_toupper ((char) character), move);
}

/* Makes the move, or says why it cannot be made. */
static const char *
try_move (const SwLevel *level, SwState *state, SwDirection move, int limit)
{
  const SwStatus status = sw_rules_status (level, state, limit);

  if (status == SW_STATUS_WON)
    return _ ("The level is already won.");
  if (status == SW_STATUS_SPIKED)
    return _ ("The level is already lost, on a spike.");
  if (status == SW_STATUS_OUT_OF_STEPS)
    return _ ("The steps have already run out.");

  switch (sw_rules_step (level, state, move, state))
    {
    case SW_OUTCOME_REVERSED:
      return _ ("The snake cannot turn straight back.");
    case SW_OUTCOME_HIT_EDGE:
      return _ ("It runs off the edge of the board.");
    case SW_OUTCOME_HIT_WALL:
      return _ ("It runs into a wall.");
    case SW_OUTCOME_HIT_BODY:
      return _ ("It runs into the snake's body.");
    default:
      return NULL;
    }
}

char *
sw_moves_read (const char *text, const SwLevel *level, int limit, GError **error)
{
  g_autoptr (GString) moves = g_string_new (NULL);
  SwText bare;
  SwState state;

  if (!sw_text_open (&bare, text, -1, error))
    return NULL;

  sw_rules_start (level, &state);
  for (const char *at = bare.start; at < bare.end; at = g_utf8_next_char (at))
    {
      const gunichar character = g_utf8_get_char (at);
      SwDirection move = SW_UP;

      if (character == ',' || sw_text_is_blank (character))
        continue;

      const char *cause = read_direction (character, &move)
                              ? try_move (level, &state, move, limit)
                              /* Translators: keep the letters as they are. */
                              : _ ("A move is one of U, R, D and L.");

      if (cause != NULL)
        {
          g_autofree char *name = sw_text_describe_character (character);

          /* Translators: the move's number, its letter, and a sentence that says why. */
          sw_format_fail (error, SW_FORMAT_ERROR_INVALID, _ ("Move %d, %s, cannot be made. %s"),
                          (int) moves->len + 1, name, cause);
          return NULL;
        }
      g_string_append_c (moves, sw_direction_to_letter (move));
    }

  return g_string_free (g_steal_pointer (&moves), FALSE);
}
