/* The pace of a replay, and seeking in a puzzle's recording. */
#include "model/classic/recording.h"
#include "model/playback.h"
#include "model/puzzle-recording.h"
#include "support/classic-games.h"
#include "support/random-levels.h"

#define CLASSIC_STEPS 600

/* It begins at ten steps a second. */
static SwRecording *
classic_recording_new (bool speeds_up)
{
  SwClassicOptions options = sw_test_classic_options (6, 10);

  options.step_ms = 100;
  options.speeds_up = speeds_up;

  g_autoptr (SwClassicReplay) game = sw_test_classic_play_cycle (&options, 1, CLASSIC_STEPS);

  return sw_classic_recording_new (game);
}

static int
count_steps (int speed, int frames_per_second)
{
  g_autoptr (SwRecording) recording = classic_recording_new (false);
  SwPlayback playback = { recording, speed };
  int steps = 0;

  for (gint64 frame = 0; frame <= (gint64) 4 * frames_per_second; frame++)
    steps += sw_playback_advance (&playback, steps, frame * G_TIME_SPAN_SECOND / frames_per_second);

  return steps;
}

static void
test_pace_ignores_the_frame_rate (void)
{
  static const int RATES[] = { 30, 60, 144 };

  for (gsize i = 0; i < G_N_ELEMENTS (RATES); i++)
    {
      g_assert_cmpint (count_steps (SW_SLOWEST_SPEED, RATES[i]), ==, 11);
      g_assert_cmpint (count_steps (0, RATES[i]), ==, 41);
      g_assert_cmpint (count_steps (SW_FASTEST_SPEED, RATES[i]), ==, 321);
    }
}

static void
test_a_stall_skips_nothing (void)
{
  g_autoptr (SwRecording) recording = classic_recording_new (false);
  SwPlayback playback = { recording };

  g_assert_cmpint (sw_playback_advance (&playback, 0, 0), ==, 1);
  g_assert_cmpint (sw_playback_advance (&playback, 1, G_TIME_SPAN_MINUTE), ==, 1);
}

static void
test_classic_speeds_up_as_it_was_played (void)
{
  g_autoptr (SwRecording) recording = classic_recording_new (true);
  const SwClassicReplay *game = sw_classic_recording_get_replay (SW_CLASSIC_RECORDING (recording));
  g_autofree SwClassicState *state = g_new0 (SwClassicState, 1);
  SwPlayback playback = { recording };
  gint64 now = 0;

  for (int step = 1; step <= game->state.steps; step++)
    {
      g_assert_cmpint (sw_playback_advance (&playback, step - 1, now), ==, 1);
      sw_classic_replay_seek (game, step, state);
      now += sw_classic_options_get_interval (&state->options, sw_classic_get_score (state));
      g_assert_cmpint (sw_playback_advance (&playback, step, now - 1), ==, 0);
    }

  g_assert_cmpint (now, <, game->state.steps * sw_recording_get_interval (recording, 0));
}

static void
assert_seeks_to (SwRecording *recording, int step)
{
  const SwReplay *replay = sw_recording_get_puzzle (recording);
  SwState state;
  SwStill still;

  sw_replay_seek (replay, step, &state);
  sw_recording_seek (recording, step, &still);
  g_assert_cmpmem (still.snake.cells, still.snake.length * sizeof (SwCell), state.snake,
                   state.length * sizeof (SwCell));
  g_assert_cmpint (still.n_apples, ==, sw_apple_set_count (state.apples));
  g_assert_cmpint (sw_recording_count_meals (recording, step), ==,
                   replay->level->n_apples - still.n_apples);
}

static void
test_seeking_equals_playing (void)
{
  SwRandom random = { 9 };

  for (int i = 0; i < 200; i++)
    {
      g_autoptr (SwLevel) level = sw_test_random_level (&random);
      SwState state;

      sw_rules_start (level, &state);

      g_autofree char *moves = sw_test_random_walk (level, &state, &random, 130);
      g_autoptr (SwReplay) replay = sw_replay_new (level, SW_NO_LIMIT, moves, (SwHelp){ 0 }, NULL);
      g_autoptr (SwRecording) recording = sw_puzzle_recording_new (replay);

      g_assert_cmpint (sw_recording_get_ending (recording) == SW_ENDING_WON, ==, state.apples == 0);
      for (int step = sw_recording_get_length (recording); step >= 0; step--)
        assert_seeks_to (recording, step);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/playback/pace-ignores-the-frame-rate", test_pace_ignores_the_frame_rate);
  g_test_add_func ("/playback/a-stall-skips-nothing", test_a_stall_skips_nothing);
  g_test_add_func ("/playback/classic-speeds-up-as-it-was-played",
                   test_classic_speeds_up_as_it_was_played);
  g_test_add_func ("/playback/seeking-equals-playing", test_seeking_equals_playing);
  return g_test_run ();
}
