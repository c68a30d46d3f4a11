#include "model/game.h"
#include "support/maps.h"

/* Eight steps along the top, with room to waste some below. */
#define CORRIDOR "S.......A/........."

static SwGame *
game_new (const char *map, int max_steps)
{
  g_autoptr (SwLevel) level = sw_test_level_from_map (map);

  level->max_steps = max_steps;
  return sw_game_new (level);
}

static SwGame *
wait_for_par (SwGame *game)
{
  while (sw_game_get_par (game).kind == SW_PAR_PENDING)
    g_main_context_iteration (NULL, TRUE);

  return game;
}

static const SwHint *
take_hint (SwGame *game)
{
  sw_game_request_hint (game);
  while (sw_game_is_seeking_hint (game))
    g_main_context_iteration (NULL, TRUE);

  return sw_game_get_hint (game);
}

static void
play (SwGame *game, const char *moves)
{
  for (; *moves != '\0'; moves++)
    g_assert_true (
        sw_outcome_is_step (sw_game_move (game, sw_direction_of_move (*moves), SW_GESTURE_BEGINS)));
}

static SwHelp
get_help (SwGame *game)
{
  return sw_attempt_get_help (sw_game_get_attempt (game));
}

static void
log_replay (GString *log, const SwReplay *replay)
{
  g_string_append_printf (log, "%s/%d ", replay->moves, replay->help.undos);
}

static void
test_limit_follows_par (void)
{
  g_autoptr (SwGame) game = game_new (CORRIDOR, SW_NO_LIMIT);

  g_assert_cmpint (sw_game_get_limit (game), ==, SW_NO_LIMIT);
  g_assert_cmpint (sw_game_get_limit (wait_for_par (game)), ==, 12);
  play (game, "RRRRRRRR");
  g_assert_cmpint (sw_game_get_stars (game), ==, 3);
}

static void
test_a_quick_player_gets_the_limit (void)
{
  g_autoptr (SwGame) game = game_new (CORRIDOR, SW_NO_LIMIT);

  play (game, "R");
  g_assert_cmpint (sw_game_get_limit (wait_for_par (game)), ==, 12);
}

static void
test_attempt_keeps_its_limit (void)
{
  g_autoptr (SwGame) game = game_new (CORRIDOR, SW_NO_LIMIT);

  play (game, "RDLURDLURDLU");
  g_assert_cmpint (sw_game_get_limit (wait_for_par (game)), ==, SW_NO_LIMIT);
  sw_game_restart (game);
  g_assert_cmpint (sw_game_get_limit (game), ==, 12);
}

static void
test_limit_under_par (void)
{
  g_autoptr (SwGame) game = game_new (CORRIDOR, 7);

  g_assert_cmpstr (take_hint (game)->moves, ==, "RRR");
  sw_game_relax_limit (wait_for_par (game));
  play (game, "R");
  sw_game_restart (game);
  g_assert_cmpint (sw_game_get_limit (game), ==, 12);
  g_assert_cmpint (sw_game_get_level (game)->max_steps, ==, 7);
}

static void
test_restart_can_be_taken_back (void)
{
  g_autoptr (SwGame) game = wait_for_par (game_new (CORRIDOR, SW_NO_LIMIT));

  sw_game_restart (game);
  g_assert_cmpint (sw_game_get_failures (game), ==, 0);

  play (game, "RRD");
  sw_game_restart (game);
  sw_game_restart (game);
  g_assert_cmpint (sw_game_get_failures (game), ==, 1);

  sw_game_undo (game, SW_GESTURE_CONTINUES);
  g_assert_cmpint (sw_game_get_state (game)->steps, ==, 0);

  sw_game_undo (game, SW_GESTURE_BEGINS);
  g_assert_cmpstr (sw_attempt_get_moves (sw_game_get_attempt (game)), ==, "RRD");
  g_assert_cmpint (sw_game_get_failures (game), ==, 0);
  g_assert_cmpint (get_help (game).undos, ==, 0);
}

static void
test_attempts_end (void)
{
  g_autoptr (SwGame) game = wait_for_par (game_new ("S.A/.T.", SW_NO_LIMIT));
  g_autoptr (GString) log = g_string_new (NULL);

  g_signal_connect_swapped (game, "attempt-ended", G_CALLBACK (log_replay), log);
  play (game, "RD");
  g_assert_cmpstr (log->str, ==, "");
  sw_game_restart (game);
  play (game, "RR");
  sw_game_undo (game, SW_GESTURE_BEGINS);
  play (game, "R");
  sw_game_restart (game);

  g_assert_cmpstr (log->str, ==, "RD/0 RR/0 RR/1 ");
  g_assert_cmpint (sw_game_get_failures (game), ==, 0);
  g_assert_false (sw_game_can_undo (game));
}

static void
test_a_win_clears_the_failures (void)
{
  g_autoptr (SwGame) game = wait_for_par (game_new (CORRIDOR, SW_NO_LIMIT));

  sw_game_resume (game, NULL, SW_FAILURES_BEFORE_OFFER, 0);
  g_assert_cmpint (sw_game_get_failures (game), ==, SW_FAILURES_BEFORE_OFFER);
  play (game, "RRRRRRRR");
  sw_game_restart (game);
  g_assert_cmpint (sw_game_get_failures (game), ==, 0);

  sw_game_resume (game, NULL, SW_FAILURES_BEFORE_OFFER, 8);
  g_assert_cmpint (sw_game_get_failures (game), ==, 0);
}

static void
test_hints (void)
{
  g_autoptr (SwGame) game = wait_for_par (game_new (CORRIDOR, SW_NO_LIMIT));

  take_hint (game);
  g_assert_cmpstr (take_hint (game)->moves, ==, "RRR");
  g_assert_cmpint (get_help (game).hints, ==, 1);

  play (game, "R");
  g_assert_cmpstr (sw_game_get_hint (game)->moves, ==, "RR");
  play (game, "RRRR");
  g_assert_null (sw_game_get_hint (game));
  g_assert_cmpstr (take_hint (game)->moves, ==, "R");
  play (game, "RRR");
  g_assert_cmpint (sw_game_get_stars (game), ==, 2);
}

static void
test_hint_offers_the_way_back (void)
{
  g_autoptr (SwGame) game = wait_for_par (game_new (CORRIDOR, 8));

  play (game, "RRDR");
  g_assert_cmpint (take_hint (game)->kind, ==, SW_HINT_GO_BACK);
  g_assert_cmpint (sw_game_get_hint (game)->cursor, ==, 2);
  g_assert_cmpint (get_help (game).hints, ==, 0);
}

static void
test_stale_hint_is_dropped (void)
{
  g_autoptr (SwGame) game = wait_for_par (game_new (CORRIDOR, SW_NO_LIMIT));

  sw_game_request_hint (game);
  play (game, "RRRRRR");
  g_assert_cmpstr (take_hint (game)->moves, ==, "R");
  g_assert_cmpint (get_help (game).hints, ==, 1);
}

static void
test_unsolvable (void)
{
  g_autoptr (SwGame) game = wait_for_par (game_new ("S.#A", SW_NO_LIMIT));

  g_assert_cmpint (sw_game_get_par (game).kind, ==, SW_PAR_UNSOLVABLE);
  g_assert_cmpint (take_hint (game)->kind, ==, SW_HINT_UNSOLVABLE);
  g_assert_cmpint (get_help (game).hints, ==, 0);
}

static void
test_is_freed_in_mid_search (void)
{
  SwGame *game = game_new (CORRIDOR, SW_NO_LIMIT);
  g_autoptr (SwGame) later = game_new (CORRIDOR, SW_NO_LIMIT);

  sw_game_request_hint (game);
  g_object_add_weak_pointer (G_OBJECT (game), (gpointer *) &game);
  g_object_unref (game);
  g_assert_null (game);
  take_hint (wait_for_par (later));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/is-freed-in-mid-search", test_is_freed_in_mid_search);
  g_test_add_func ("/game/limit-follows-par", test_limit_follows_par);
  g_test_add_func ("/game/a-quick-player-gets-the-limit", test_a_quick_player_gets_the_limit);
  g_test_add_func ("/game/attempt-keeps-its-limit", test_attempt_keeps_its_limit);
  g_test_add_func ("/game/limit-under-par", test_limit_under_par);
  g_test_add_func ("/game/restart-can-be-taken-back", test_restart_can_be_taken_back);
  g_test_add_func ("/game/attempts-end", test_attempts_end);
  g_test_add_func ("/game/a-win-clears-the-failures", test_a_win_clears_the_failures);
  g_test_add_func ("/game/hints", test_hints);
  g_test_add_func ("/game/hint-offers-the-way-back", test_hint_offers_the_way_back);
  g_test_add_func ("/game/stale-hint-is-dropped", test_stale_hint_is_dropped);
  g_test_add_func ("/game/unsolvable", test_unsolvable);
  return g_test_run ();
}
