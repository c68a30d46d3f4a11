#include "app/classic/reports.h"

#include "model/classic/narration.h"

#include <glib/gi18n.h>

/* There is room for the longer advice or for the offer. With both, the bar would grow in a narrow
 * window, and the board would jump just as the snake sets off. */
static void
show_opening_advice (SwMessageBar *bar, SwClassicSession *session)
{
  const SwClassicState *state = sw_classic_game_get_state (sw_classic_session_get_game (session));
  const bool can_undo = sw_classic_session_can_undo_restart (session);

  sw_message_bar_show (bar, SW_MESSAGE_ADVICE,
                       state->options.two_keys && !can_undo
                           ? _ ("Press an arrow key to start. Left and right turn the snake.")
                           : _ ("Press an arrow key to start."),
                       can_undo ? (SwOffer){ _ ("Back to Last Game"), "classic.undo-restart" }
                                : (SwOffer){ 0 });
}

void
sw_classic_report_message (SwMessageBar *bar, SwClassicSession *session)
{
  SwClassicGame *game = sw_classic_session_get_game (session);
  const SwPhase phase = sw_classic_game_get_phase (game);

  if (sw_classic_game_is_on_autopilot (game))
    sw_message_bar_show (bar, SW_MESSAGE_NOTE, _ ("The autopilot’s scores do not count."),
                         (SwOffer){ 0 });
  else if (phase == SW_PHASE_READY)
    show_opening_advice (bar, session);
  else if (phase == SW_PHASE_PAUSED && sw_classic_session_has_other_options (session))
    sw_message_bar_show (bar, SW_MESSAGE_ADVICE, _ ("Your new options begin with the next game."),
                         (SwOffer){ 0 });
  else
    sw_message_bar_show (bar, SW_MESSAGE_NOTE, NULL, (SwOffer){ 0 });
}

static char *
describe_score (SwClassicSession *session)
{
  SwClassicGame *game = sw_classic_session_get_game (session);
  const int score = sw_classic_get_score (sw_classic_game_get_state (game));
  const int best = sw_classic_session_get_best (session);

  if (sw_classic_game_is_on_autopilot (game))
    return g_strdup_printf (_ ("Score %d"), score);
  if (sw_classic_session_get_place (session) == 1)
    return g_strdup_printf (_ ("Score %d · Best %d\nThat is a new record!"), score, best);

  return g_strdup_printf (_ ("Score %d · Best %d"), score, best);
}

void
sw_classic_report_card (SwResultCard *card, SwClassicSession *session)
{
  SwClassicGame *game = sw_classic_session_get_game (session);
  const SwClassicState *state = sw_classic_game_get_state (game);
  g_autofree char *score = describe_score (session);

  if (state->status == SW_CLASSIC_PLAYING)
    {
      sw_result_card_show (card,
                           &(SwResult){ _ ("Paused"), score,
                                        .offers = { { _ ("Resume"), "classic.pause" },
                                                    { _ ("New Game"), "classic.restart" } } });
      return;
    }

  g_autofree char *ending = sw_narrate_classic_ending (state);
  g_autofree char *text = g_strjoin ("\n", ending, score, NULL);

  sw_result_card_show (
      card,
      &(SwResult){ state->status == SW_CLASSIC_WON ? _ ("Board Filled!") : _ ("Game Over"), text,
                   .offers = { { _ ("Play Again"), "classic.restart" },
                               { _ ("Watch Replay"), "classic.watch" } } });
}
