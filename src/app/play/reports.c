#include "app/play/reports.h"

#include "model/narration.h"

#include <glib/gi18n.h>

#define NO_OFFER ((SwOffer){ 0 })
#define RETRY_OFFER ((SwOffer){ _ ("Retry"), "play.restart" })
#define ANALYZE_OFFER ((SwOffer){ _ ("Analyze"), "play.review::analysis" })
#define WATCH_OFFER ((SwOffer){ _ ("Watch Replay"), "play.review::replay" })

/* Takes `text` and hands it back. */
static char *
say (SwMessageBar *bar, SwMessageKind kind, char *text, SwOffer offer)
{
  sw_message_bar_show (bar, kind, text, offer);
  return text;
}

static bool
is_limit_short (SwGame *game)
{
  return sw_limit_is_under_par (sw_game_get_limit (game), sw_game_get_par (game));
}

static char *
report_unsolvable (SwMessageBar *bar, SwGame *game)
{
  const SwObstacle *obstacle = sw_game_get_obstacle (game);
  g_autofree char *reason = obstacle->kind != SW_OBSTACLE_NONE
                                ? sw_obstacle_describe (obstacle, sw_game_get_level (game))
                                : NULL;

  return say (bar, SW_MESSAGE_WARNING, sw_narrate_both (_ ("This level cannot be won."), reason),
              NO_OFFER);
}

static char *
report_short_limit (SwMessageBar *bar, SwGame *game)
{
  const SwPar par = sw_game_get_par (game);
  const int limit = sw_game_get_limit (game);
  const int fair = sw_limit_made_fair (limit, par);
  g_autofree char *label = g_strdup_printf (
      ngettext ("Play with %d Step", "Play with %d Steps", (unsigned long) fair), fair);
  char *text = g_strdup_printf (ngettext ("This level needs %d step and allows %d.",
                                          "This level needs %d steps and allows %d.",
                                          (unsigned long) par.steps),
                                par.steps, limit);

  return say (bar, SW_MESSAGE_WARNING, text, (SwOffer){ label, "play.relax" });
}

static char *
report_way_back (SwMessageBar *bar, int cursor)
{
  g_autofree char *action = g_strdup_printf ("play.jump(%d)", cursor);
  g_autofree char *label = cursor == 0 ? g_strdup (_ ("Go Back to the Start"))
                                       : g_strdup_printf (_ ("Go Back to Step %d"), cursor);

  return say (bar, SW_MESSAGE_WARNING, g_strdup (_ ("No win is possible from here any more.")),
              (SwOffer){ label, action });
}

static char *
report_hint (SwMessageBar *bar, SwGame *game, const SwHint *hint)
{
  if (hint->kind == SW_HINT_GO_BACK)
    return report_way_back (bar, hint->cursor);
  if (hint->kind == SW_HINT_UNSOLVABLE)
    return report_unsolvable (bar, game);
  if (hint->kind == SW_HINT_GAVE_UP)
    return say (bar, SW_MESSAGE_WARNING,
                g_strdup (_ ("The solver gave up on this position. No hint was spent.")), NO_OFFER);

  g_autofree char *directions = sw_narrate_directions (hint->moves);
  char *text = g_strdup_printf (
      /* Translators: %s is a list of directions, such as "up, up, left". */
      hint->best_known ? _ ("Hint, from the best known win: %s.") : _ ("Hint: %s."), directions);

  return say (bar, SW_MESSAGE_ADVICE, text, NO_OFFER);
}

static bool
should_offer_hint (SwGame *game)
{
  const SwAttempt *attempt = sw_game_get_attempt (game);

  return sw_game_get_failures (game) >= SW_FAILURES_BEFORE_OFFER
         && sw_attempt_get_length (attempt) == 0 && sw_attempt_get_help (attempt).hints == 0;
}

char *
sw_report_message (SwMessageBar *bar, SwGame *game, SwPlaylist *playlist)
{
  const SwHint *hint = sw_game_get_hint (game);
  const char *note = sw_game_get_level (game)->note;

  if (sw_game_get_par (game).kind == SW_PAR_UNSOLVABLE)
    return report_unsolvable (bar, game);

  /* A hint's steps show on the board anyway, and are of no use without the longer limit. */
  if (is_limit_short (game) && (hint == NULL || hint->kind == SW_HINT_MOVES))
    return report_short_limit (bar, game);
  if (hint != NULL)
    return report_hint (bar, game, hint);
  if (should_offer_hint (game))
    return say (bar, SW_MESSAGE_ADVICE, g_strdup (_ ("Stuck? One hint costs no star.")),
                (SwOffer){ _ ("Show a Hint"), "play.hint" });
  if (sw_game_can_take_back_restart (game))
    return say (bar, SW_MESSAGE_NOTE, g_strdup (_ ("Restarted.")),
                (SwOffer){ _ ("Take It Back"), "play.undo" });

  if (sw_playlist_is_practice (playlist))
    note = _ ("This is practice: it sets no record.");

  sw_message_bar_show (bar, SW_MESSAGE_NOTE, note, NO_OFFER);
  return sw_game_get_state (game)->steps == 0 ? g_strdup (note) : NULL;
}

/* The board shows the cause too, so words that matter more are left standing. */
void
sw_report_refusal (SwMessageBar *bar, SwGame *game, SwOutcome outcome)
{
  if (sw_game_get_hint (game) == NULL && !is_limit_short (game)
      && sw_game_get_par (game).kind != SW_PAR_UNSOLVABLE && !sw_game_can_take_back_restart (game))
    sw_message_bar_show (bar, SW_MESSAGE_NOTE, sw_narrate_refusal (outcome), NO_OFFER);
}

char *
sw_report_thinking (SwMessageBar *bar, SwGame *game)
{
  const char *text =
      sw_game_is_seeking_hint (game) ? _ ("Looking for a hint…") : _ ("Working out par…");

  return say (bar, SW_MESSAGE_NOTE, g_strdup (text), NO_OFFER);
}

static void
report_win (SwResultCard *card, SwGame *game, SwOffer onward)
{
  const int stars = sw_game_get_stars (game);
  g_autofree char *text = sw_narrate_stars (
      sw_game_get_par (game), sw_game_get_limit (game), sw_game_get_state (game)->steps,
      sw_attempt_get_help (sw_game_get_attempt (game)), stars);

  sw_result_card_show (card, &(SwResult){ stars == SW_MAX_STARS ? _ ("Perfect!") : _ ("Solved!"),
                                          text,
                                          stars,
                                          { onward, RETRY_OFFER, ANALYZE_OFFER, WATCH_OFFER } });
}

static void
report_loss (SwResultCard *card, SwGame *game)
{
  const SwStatus status = sw_game_get_status (game);
  g_autofree char *text = sw_narrate_loss (status, sw_game_get_state (game));

  sw_result_card_show (
      card,
      &(SwResult){ sw_narrate_loss_title (status),
                   text,
                   0,
                   { { _ ("Undo"), "play.undo" }, RETRY_OFFER, ANALYZE_OFFER, WATCH_OFFER } });
}

void
sw_report_result (SwResultCard *card, SwGame *game, SwOffer onward)
{
  if (sw_game_get_status (game) == SW_STATUS_WON)
    report_win (card, game, onward);
  else
    report_loss (card, game);
}

char *
sw_report_position (SwGame *game)
{
  const SwState *state = sw_game_get_state (game);
  const SwStatus status = sw_game_get_status (game);

  if (status == SW_STATUS_WON)
    return sw_narrate_win (state->steps, sw_game_get_stars (game));
  if (status == SW_STATUS_PLAYING)
    return sw_narrate_position (sw_game_get_level (game), state, sw_game_get_limit (game));

  g_autofree char *cause = sw_narrate_loss (status, state);

  return sw_narrate_both (_ ("Level lost."), cause);
}
