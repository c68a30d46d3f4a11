#include "model/classic/game.h"
#include "model/classic/narration.h"

#define MS G_TIME_SPAN_MILLISECOND

/* Any time will do for the start. */
#define EPOCH (1234567 * MS)

static SwClassicGame *
make_game (bool wrap)
{
  SwClassicOptions options = SW_CLASSIC_DEFAULT_OPTIONS;

  options.grid.wrap = wrap;
  return sw_classic_game_new (&options, 0);
}

/* Tells the game that it is `ms` after the start, and checks all of its moves so far. */
static void
assert_moves_at (SwClassicGame *game, int ms, const char *moves)
{
  sw_classic_game_advance (game, EPOCH + ms * MS);
  g_assert_cmpstr (sw_classic_game_get_replay (game)->moves->str, ==, moves);
}

static void
test_starts_at_first_key (void)
{
  g_autoptr (SwClassicGame) game = make_game (false);

  assert_moves_at (game, -5000, "");
  sw_classic_game_press (game, SW_UP);
  assert_moves_at (game, 0, "U");
  assert_moves_at (game, 99, "U");
  assert_moves_at (game, 100, "UU");
}

static void
test_end_is_fresh_for_a_moment (void)
{
  g_autoptr (SwClassicGame) game = make_game (false);
  gint64 now = EPOCH;

  sw_classic_game_press (game, SW_UP);
  while (sw_classic_game_get_phase (game) == SW_PHASE_RUNNING)
    {
      g_assert_false (sw_classic_game_has_just_ended (game, now));
      sw_classic_game_advance (game, now += 100 * MS);
    }

  g_assert_true (sw_classic_game_has_just_ended (game, now + SW_CLASSIC_REACTION_TIME - 1));
  g_assert_false (sw_classic_game_has_just_ended (game, now + SW_CLASSIC_REACTION_TIME));
}

static void
test_turn_comes_on_next_step (void)
{
  g_autoptr (SwClassicGame) game = make_game (false);

  sw_classic_game_press (game, SW_RIGHT);
  assert_moves_at (game, 0, "R");
  assert_moves_at (game, 99, "R");
  sw_classic_game_press (game, SW_DOWN);
  sw_classic_game_press (game, SW_LEFT);
  sw_classic_game_press (game, SW_UP);
  assert_moves_at (game, 99, "R");
  assert_moves_at (game, 110, "RD");
  g_assert_cmpint (sw_classic_game_get_step_time (game), ==, EPOCH + 100 * MS);
  assert_moves_at (game, 400, "RDLLL");
}

static void
test_pace_ignores_frame_rate (void)
{
  static const int RATES[] = { 5, 30, 60, 144 };

  for (gsize i = 0; i < G_N_ELEMENTS (RATES); i++)
    {
      g_autoptr (SwClassicGame) game = make_game (true);

      sw_classic_game_press (game, SW_RIGHT);
      for (int frame = 0; frame <= 60 * RATES[i]; frame++)
        sw_classic_game_advance (game, EPOCH + frame * G_TIME_SPAN_SECOND / RATES[i]);

      g_assert_cmpint (sw_classic_game_get_state (game)->steps, ==, 601);
    }
}

static void
test_freeze_costs_one_step (void)
{
  g_autoptr (SwClassicGame) game = make_game (false);

  sw_classic_game_press (game, SW_RIGHT);
  assert_moves_at (game, 0, "R");
  assert_moves_at (game, 9000, "RR");
  assert_moves_at (game, 9100, "RRR");
}

static void
test_keys_in_pause_do_not_steer (void)
{
  g_autoptr (SwClassicGame) game = make_game (false);

  sw_classic_game_press (game, SW_RIGHT);
  assert_moves_at (game, 0, "R");
  sw_classic_game_press (game, SW_DOWN);
  sw_classic_game_pause (game);
  sw_classic_game_press (game, SW_UP);
  assert_moves_at (game, 200, "R");
  g_assert_cmpint (sw_classic_game_get_phase (game), ==, SW_PHASE_PAUSED);

  sw_classic_game_resume (game);
  assert_moves_at (game, 1000, "R");
  assert_moves_at (game, 1699, "R");
  assert_moves_at (game, 1700, "RR");
}

static void
test_key_ends_wait_after_pause (void)
{
  g_autoptr (SwClassicGame) game = make_game (false);

  sw_classic_game_press (game, SW_RIGHT);
  assert_moves_at (game, 0, "R");
  sw_classic_game_pause (game);
  sw_classic_game_resume (game);
  assert_moves_at (game, 1000, "R");
  sw_classic_game_press (game, SW_UP);
  assert_moves_at (game, 1010, "RU");
  sw_classic_game_press (game, SW_LEFT);
  assert_moves_at (game, 1020, "RU");
  assert_moves_at (game, 1110, "RUL");
}

static void
test_crash_ends_game (void)
{
  g_autoptr (SwClassicGame) game = make_game (false);

  sw_classic_game_press (game, SW_RIGHT);
  for (int ms = 0; ms < 2000; ms += 10)
    sw_classic_game_advance (game, ms * MS);

  sw_classic_game_press (game, SW_UP);
  sw_classic_game_pause (game);
  sw_classic_game_resume (game);
  assert_moves_at (game, 0, "RRRRRRRRRR");

  g_autofree char *text = sw_narrate_classic_position (sw_classic_game_get_state (game),
                                                       sw_classic_game_get_phase (game));

  g_assert_cmpstr (text, ==,
                   "Game over. The snake ran into the edge. Score 0. Head at row 11, column 20. "
                   "Facing right. Apple at row 18, column 14.");
}

static void
test_autopilot_runs_by_itself (void)
{
  g_autoptr (SwClassicGame) game =
      sw_classic_game_new_on_autopilot (&SW_CLASSIC_DEFAULT_OPTIONS, 1);

  sw_classic_game_set_haste (game, 16);
  for (int ms = 0; ms <= 1000; ms += 20)
    sw_classic_game_advance (game, ms * MS);
  g_assert_cmpint (sw_classic_game_get_state (game)->steps, ==, 161);

  for (int ms = 1000; sw_classic_game_get_phase (game) == SW_PHASE_RUNNING; ms += 20)
    {
      sw_classic_game_press (game, SW_UP);
      sw_classic_game_advance (game, ms * MS);
    }
  g_assert_cmpint (sw_classic_game_get_state (game)->status, ==, SW_CLASSIC_WON);
}

static int
count_hasty_steps (int frame_ms)
{
  g_autoptr (SwClassicGame) game =
      sw_classic_game_new_on_autopilot (&SW_CLASSIC_DEFAULT_OPTIONS, 1);

  sw_classic_game_set_haste (game, 16);
  sw_classic_game_advance (game, EPOCH);
  sw_classic_game_advance (game, EPOCH + frame_ms * MS);
  return sw_classic_game_get_state (game)->steps;
}

static void
test_slow_frames_keep_autopilot_going (void)
{
  g_assert_cmpint (count_hasty_steps (250), ==, 41);
  g_assert_cmpint (count_hasty_steps (300), ==, 42);
  g_assert_cmpint (count_hasty_steps (60000), ==, 42);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/classic-game/starts-at-first-key", test_starts_at_first_key);
  g_test_add_func ("/classic-game/turn-comes-on-next-step", test_turn_comes_on_next_step);
  g_test_add_func ("/classic-game/pace-ignores-frame-rate", test_pace_ignores_frame_rate);
  g_test_add_func ("/classic-game/freeze-costs-one-step", test_freeze_costs_one_step);
  g_test_add_func ("/classic-game/keys-in-pause-do-not-steer", test_keys_in_pause_do_not_steer);
  g_test_add_func ("/classic-game/key-ends-wait-after-pause", test_key_ends_wait_after_pause);
  g_test_add_func ("/classic-game/end-is-fresh-for-a-moment", test_end_is_fresh_for_a_moment);
  g_test_add_func ("/classic-game/crash-ends-game", test_crash_ends_game);
  g_test_add_func ("/classic-game/autopilot-runs-by-itself", test_autopilot_runs_by_itself);
  g_test_add_func ("/classic-game/slow-frames-keep-autopilot-going",
                   test_slow_frames_keep_autopilot_going);
  return g_test_run ();
}
